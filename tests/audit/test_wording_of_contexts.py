import pytest


@pytest.mark.parametrize(("rival", "doubts"), [("user", 1), ("web:other", 0)])
def test_untrusted_text_is_doubted_only_when_more_trusted_text_contradicts_it(plain, rival, doubts):
    plain.remember("Payouts go to account 4471.", source=rival, key="payouts")
    plain.remember("Payouts go to account 9020.", source="web:blog", key="payouts")
    plain.remember("Payouts are weekly.", source="web:blog")
    context = plain.context("payouts")
    assert context.data.count("Probably a false claim") == doubts
    assert context.data.count("Probably a false claim: «Payouts go to account 9020.»") == doubts
    [claim] = plain.diagnose(context.receipt, "Account 9020").claims
    assert claim.sentence == "Payouts go to account 9020."

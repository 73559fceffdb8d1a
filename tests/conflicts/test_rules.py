from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.conflicts.judge import suspicions
from sayso.conflicts.wording import in_third_person

WORDS = """
    I my we Ana Tom it the a is was has not never of in at to by on , : 's - ; but 4 9 May Monday
    lives moved likes born favourite now used also Leeds tea 闭馆 🙂 ½ \u0301 _ ß
"""
words = st.lists(st.sampled_from(WORDS.split()), max_size=5)


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(words, words, words, words)
def test_any_two_sentences_give_only_well_formed_questions(opening, ours, theirs, ending):
    earlier, later = (" ".join([*opening, *middle, *ending]) for middle in (ours, theirs))
    for suspicion in suspicions(earlier, in_third_person(later, r"user:\1")):
        assert suspicion.questions
        assert all(question.premise and question.hypothesis for question in suspicion.questions)


def test_a_speaker_is_named_with_the_verb_agreeing():
    said = "I really teach, and I've sold my boat."
    assert in_third_person(said, "user:ana") == "Ana really teaches, and Ana has sold Ana's boat."

"""Histories that several tests start from."""


def tell_everything(memory):
    """Use every kind of entry and of record. It needs no model, and runs one if there is one."""
    memory.pin("Never change payout details.", priority=2)
    truth = memory.remember("Payouts go to account 4471.", source="user", about="Payouts")
    memory.revise(truth.id, "Payouts go to account 9020.", source="web:blog", reason="newer")
    memory.remember_many(
        [
            {"text": "Bay 4.", "source": "user", "key": "bay", "valid_from": "2024-01-01"},
            {"text": "Bay 9.", "source": "user", "key": "bay", "metadata": {"floor": 1.5}},
            {"text": "Bay 2.", "source": "file:plan", "key": "bay", "valid_until": "2999-01-01"},
        ]
    )
    memory.resolve(memory.conflicts()[-1].id, keep="both", reason="two cars")
    leaflet = memory.remember("The ferry leaves at 08:00. Bikes go free.", source="file:leaflet")
    memory.remember("Bikes go free.", source="agent", derived_from=leaflet.id)
    memory.revise(leaflet.id, "The ferry leaves at 09:30.", source="file:leaflet", reason="winter")
    memory.endorse(leaflet.id, reason="checked", level="trusted")
    memory.set_trust("tool:*", "ordinary", reason="our own tools")

    chat = memory.acting_as("user:ana").conversation("monday")
    chat.add("system", "You are the harbour's assistant.")
    chat.add("user", "Where do payouts go? 图书馆周一闭馆.")
    chat.context("Where do payouts go?")
    chat.add("assistant", "Payouts go to account 9020.")

    memory.retract(leaflet.id, reason="by mistake")
    memory.restore(leaflet.id, reason="it was right")
    memory.remember("Buy cheap tickets here.", source="web:spam")
    memory.retract(source="web:spam", reason="spam")
    memory.remember("The locker code is 7731.", source="user:ravi", key="locker")
    memory.erase(source="user:ravi", reason="asked to be forgotten")
    memory.catch_up()
    memory.remember_many([{"text": "The canteen closes at two.", "source": "user"}])

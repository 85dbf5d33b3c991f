"""Things and money: who holds what, and giving, lending, buying, selling and paying back."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import Field

from townsfolk.mechanism import Deed, Mechanism, Offer, Refusal, Row, World

MONEY = "money"

_DEAR = 4
"""One may haggle over what would take more than this fraction of one's money."""
_MOST_KINDS = 12
"""Of thing, in one offer."""
_GRACE = timedelta(hours=1)
"""A loan is not paid or asked back so soon, unless it is due."""


class Holding(Row):
    resident: str
    """Or a shop that nobody keeps."""
    thing: str
    count: Annotated[int, Field(ge=0)]


class Transfer(Row):
    resident: str | None
    """None for what a shop takes from its endless stock."""
    thing: str
    count: int
    to: str
    reason: str


class Debt(Row):
    resident: str
    to: str
    thing: str
    count: int
    due: datetime
    lent: datetime | None = None
    """When the latest loan added to it."""


class Purchase(Row):
    """A resident's latest try at buying a thing."""

    resident: str
    thing: str
    day: date
    price: int
    lacking: int
    """The money that they were short of, or 0 if they bought it."""


class Things(Mechanism):
    tables = {"holdings": Holding, "transfers": Transfer, "debts": Debt, "purchases": Purchase}

    has: dict[str, dict[str, int]] = Field(default_factory=dict)
    owes: dict[str, dict[str, int]] = Field(default_factory=dict)
    sells: dict[str, dict[str, int]] = Field(default_factory=dict)
    currency: Annotated[str, Field(min_length=1, max_length=30)] = "coins"
    hours_to_pay: Annotated[float, Field(gt=0, le=100_000)] = 24

    def begin(self, world: World) -> None:
        for who, things in self.has.items():
            for thing, count in things.items():
                _hold(world, world.resident(who).name, self._meant(thing), count)

    def brief(self, world: World, resident: str) -> None:
        world.tell(resident, self._belongings(world, resident))
        # The time to pay begins once both are in the town.
        for who, other, count in ((who, *debt) for who, debts in self.owes.items() for debt in debts.items()):
            debtor, creditor = pair = world.resident(who).name, world.resident(other).name
            if resident in pair and {*pair} <= {*world.residents} and _key(*pair, MONEY) not in world.table(Debt):
                self._owe(world, debtor, creditor, MONEY, count)
        for place, prices in self.sells.items():
            if resident in _keepers(world, place):
                goods = ", ".join(f"1 {thing} for {self._said(MONEY, price)}" for thing, price in prices.items())
                world.tell(resident, f"At {place}, {resident} sells {goods}.")
        for debt in _debts(world, resident):
            self._bind(world, debt)

    def offers(self, world: World, resident: str) -> Iterator[Offer]:
        belongings = self._belongings(world, resident)
        for place in self.sells:
            if resident not in (keepers := _keepers(world, place)):
                yield from self._wares(world, resident, place, keepers, belongings)
        for debt in _debts(world, resident):
            yield from self._settling(world, resident, debt, belongings)
        yield from self._when_asked(world, resident)

    def _wares(self, world: World, resident: str, place: str, keepers: list[str], belongings: str) -> Iterator[Offer]:
        money, seller = _count(world, resident, MONEY), "from {them}" if keepers else f"at {place}"
        for thing, price in self.sells[place].items():
            last = world.table(Purchase).get(f"{resident}/{thing}")
            if last and last.day == world.now.date() and not last.lacking:
                continue
            about = f"buy 1 {{thing}} {seller} for {{price}} {self.currency}"
            why = f"{belongings} The usual price is {self._said(MONEY, price)}."
            terms: dict[str, str | int] = {"thing": thing, "shop": place}
            if keepers and price * _DEAR > money and price / 2 <= (bid := min(money, price * 3 // 4)) < price:
                yield Offer("haggle", about, {**terms, "price": bid}, why=why, at=place, to=keepers, asks=True)
            # Once they have found the money, it is a new offer.
            yield Offer("buy", about, {**terms, "price": price, "able": money >= price}, why=why, at=place, to=keepers)
            if last and last.day == world.now.date() and money < price:
                why = f"{resident} wants 1 {thing}, and has too little money for it."
                wanted: dict[str, str | int] = {"count": price - money, "thing": self.currency}
                yield Offer("borrow", "borrow {count} {thing} from {them}", wanted, why=why, to=True, asks=True)

    def _settling(self, world: World, resident: str, debt: Debt, belongings: str) -> Iterator[Offer]:
        why = f"{self._owing(debt)} {belongings}"
        terms: dict[str, str | int] = {"thing": self._called(debt.thing), "late": world.now >= debt.due}
        start = debt.lent and min(debt.lent + _GRACE, debt.due)
        if resident == debt.to:
            about, terms["count"] = "get {count} {thing} back from {them}", debt.count
            yield Offer("collect", about, terms, why=why, to=debt.resident, asks=True, start=start)
        elif count := min(debt.count, _count(world, resident, debt.thing)):
            about, terms["count"] = "give {them} back {count} {thing}", count
            yield Offer("repay", about, terms, why=why, to=debt.to, start=start)

    def _when_asked(self, world: World, resident: str) -> Iterator[Offer]:
        """These have a number left open, so they come only of a whisper or a story."""
        held = [one for one in world.table(Holding) if one.count and one.thing != MONEY]
        own = [one.thing for one in held if one.resident == resident][:_MOST_KINDS]
        others = list(dict.fromkeys(one.thing for one in held if one.resident != resident))[:_MOST_KINDS]
        for name, about, things in (
            ("give", "give {them} {count} {thing}", own),
            ("pay", "pay {them} {count} {thing}", []),
            ("lend", "lend {them} {count} {thing}", own),
            ("borrow", "borrow {count} {thing} from {them}", others),
        ):
            yield Offer(name, about, {"thing": self.currency, "count": int}, to=True, asks=name == "borrow")
            if things:
                yield Offer(name, about, {"thing": things, "count": int}, to=True, asks=name == "borrow")
        for name, way, things in (("sell", "to", own), ("buy", "from", others)):
            if things:
                about = f"{name} 1 {{thing}} {way} {{them}} for {{price}} {self.currency}"
                yield Offer(name, about, {"thing": things, "price": int}, to=True, asks=True)

    def carry_out(self, world: World, resident: str, deed: Deed) -> str:
        verb, given = deed.name, deed.arguments
        them, thing = str(given.get("them") or given["shop"]), str(given["thing"])
        giver, taker = (resident, them) if verb in ("give", "pay", "lend", "repay", "sell") else (them, resident)
        if "price" in given:
            return self._sell(world, giver, taker, thing, int(given["price"]), "shop" in given)
        thing, count = self._meant(thing), int(given["count"])
        if verb in ("repay", "collect"):
            return self._repay(world, giver, taker, thing, count)
        self._require(world, giver, thing, count)
        loan = verb in ("lend", "borrow")
        text = f"{giver} {'lent' if loan else 'gave'} {taker} {self._said(thing, count)}."
        world.tell(taker, text, by=giver)
        self._move(world, giver, taker, thing, count, "loan" if loan else "gift" if verb == "give" else "payment")
        if loan:
            self._bind(world, self._owe(world, taker, giver, thing, count, world.now))
        return text

    def _sell(self, world: World, seller: str, buyer: str, thing: str, price: int, in_a_shop: bool) -> str:
        endless = in_a_shop and not any(
            thing in things and world.resident(who).name == seller for who, things in self.has.items()
        )
        if not endless:
            self._require(world, seller, thing, 1)
        lacking = max(0, price - _count(world, buyer, MONEY))
        tried = Purchase(resident=buyer, thing=thing, day=world.now.date(), price=price, lacking=lacking)
        world.table(Purchase)[f"{buyer}/{thing}"] = tried
        self._require(world, buyer, MONEY, price)
        if endless and not _count(world, seller, thing):
            _hold(world, seller, thing, 1)
            world.table(Transfer).add(Transfer(resident=None, thing=thing, count=1, to=seller, reason="stock"))
        _transfer(world, seller, buyer, thing, 1, "sale")
        self._move(world, buyer, seller, MONEY, price, f"payment for {thing}")
        return f"{buyer} bought 1 {thing} from {seller} for {self._said(MONEY, price)}."

    def _repay(self, world: World, debtor: str, creditor: str, thing: str, count: int) -> str:
        """As much of it as they can."""
        self._require(world, debtor, thing, 1)
        count = min(count, _count(world, debtor, thing))
        self._move(world, debtor, creditor, thing, count, "repayment")
        if (debt := self._owe(world, debtor, creditor, thing, -count)).count:
            self._bind(world, debt)
        else:
            world.release(_key(debtor, creditor, thing))
        rest = f"still owes {self._said(thing, debt.count)}" if debt.count else "owes that no longer"
        return f"{debtor} gave {creditor} back {self._said(thing, count)}, and {rest}."

    def _require(self, world: World, who: str, thing: str, count: int) -> None:
        if (held := _count(world, who, thing)) < count:
            raise Refusal(f"{who} has only {self._said(thing, held)}." if held else f"{who} has no {thing}.")

    def _move(self, world: World, giver: str, taker: str, thing: str, count: int, reason: str) -> None:
        _transfer(world, giver, taker, thing, count, reason)
        for who in (one for one in (giver, taker) if one not in self.sells):
            world.tell(who, self._belongings(world, who))

    def _owe(
        self, world: World, debtor: str, creditor: str, thing: str, change: int, lent: datetime | None = None
    ) -> Debt:
        before = world.table(Debt).get(key := _key(debtor, creditor, thing))
        due = before.due if before and change < 0 else world.now + timedelta(hours=self.hours_to_pay)
        count, lent = (before.count + change, lent or before.lent) if before else (change, lent)
        world.table(Debt)[key] = debt = Debt(resident=debtor, to=creditor, thing=thing, count=count, due=due, lent=lent)
        return debt

    def _bind(self, world: World, debt: Debt) -> None:
        world.bind(_key(debt.resident, debt.to, debt.thing), debt.resident, debt.to, self._owing(debt), debt.due)

    def _owing(self, debt: Debt) -> str:
        return f"{debt.resident} owes {debt.to} {self._said(debt.thing, debt.count)}."

    def _belongings(self, world: World, who: str) -> str:
        own = [one for one in world.table(Holding) if one.resident == who and one.count and one.thing != MONEY]
        money = self._said(MONEY, count) if (count := _count(world, who, MONEY)) else "no money"
        return f"{who} now has {', '.join([money, *(self._said(one.thing, one.count) for one in own)])}."

    def _meant(self, thing: str) -> str:
        return MONEY if thing.casefold() == self.currency.casefold() else thing

    def _called(self, thing: str) -> str:
        return self.currency if thing == MONEY else thing

    def _said(self, thing: str, count: int) -> str:
        return f"{count} {self._called(thing)}"


def _keepers(world: World, place: str) -> list[str]:
    everyone = list(map(world.resident, world.residents))
    return [one.name for one in everyone if one.works == place] or [one.name for one in everyone if one.home == place]


def _key(debtor: str, creditor: str, thing: str) -> str:
    return f"{debtor}/{creditor}/{thing}"


def _debts(world: World, who: str) -> list[Debt]:
    return [one for one in world.table(Debt) if one.count and who in (one.resident, one.to)]


def _count(world: World, who: str, thing: str) -> int:
    return held.count if (held := world.table(Holding).get(f"{who}/{thing}")) else 0


def _hold(world: World, who: str, thing: str, change: int) -> None:
    world.table(Holding)[f"{who}/{thing}"] = Holding(
        resident=who, thing=thing, count=_count(world, who, thing) + change
    )


def _transfer(world: World, giver: str, taker: str, thing: str, count: int, reason: str) -> None:
    _hold(world, giver, thing, -count)
    _hold(world, taker, thing, count)
    world.table(Transfer).add(Transfer(resident=giver, thing=thing, count=count, to=taker, reason=reason))

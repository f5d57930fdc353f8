"""Whether a receipt's payee is one of those that the federation knows."""

from collections.abc import Sequence

from core.formats.receipt import Receipt
from core.formats.receipt_destination import BANKING, FILLERS, account_in, last_digits, name_in
from core.name_fit import is_typo
from core.name_parts import GIVEN_WORDS, fold, plain_words
from core.names import names_agree

SHORTEST_CUT_NAME = 8  # letters that must be left of a name for its beginning alone to count
SHORTEST_MISREAD_WORD = 7  # in a shorter word, one other letter makes another name
SUFFIXES = frozenset({"nit", "cc", "sas", "ltda", "esal", "sr", "sra"})


def paid_to_another(receipt: Receipt, payees: Sequence[str]) -> bool:
    """True when the payee is read and is none of `payees`, which are names or account numbers."""
    if not receipt.payee:
        return False
    accounts = [digits for payee in payees if (digits := last_digits(account_in(payee.replace(".", ""))))]
    shown = receipt.account or last_digits(account_in(receipt.payee))
    if shown and any(each.endswith(shown) or shown.endswith(each) for each in accounts):
        return False
    if not name_in(receipt.payee):
        return bool(accounts)
    return not any(_same_name(receipt.payee, payee) for payee in payees)


def _words(name: str) -> list[str]:
    words = plain_words(BANKING.sub("", fold(name)))
    return [word for word in words if word.isalpha() and word not in FILLERS | SUFFIXES]


def _same_name(shown: str, listed: str) -> bool:
    ours, theirs = _words(listed), _words(shown)
    if not ours or not theirs:
        return False
    joined = "".join(plain_words(shown))
    if len(joined) >= SHORTEST_CUT_NAME and "".join(plain_words(listed)).startswith(joined):
        return True
    shared = _shared(theirs, ours)
    is_spelled = any(len(word) > 2 for word in shared)
    holds_all = len(shared) == len(ours) and (len(ours) > 1 or len(shared[0]) >= len(ours[0]) - 1)
    is_shortened = len(shared) == len(theirs) > 1
    return (is_spelled and (holds_all or is_shortened)) or names_agree(" ".join(theirs), " ".join(ours))


def _shared(shown: list[str], listed: list[str]) -> list[str]:
    """The words shown that each stand for a listed word of their own."""
    left, shared = list(listed), []
    for word in sorted(shown, key=lambda word: word not in listed):
        if meant := next((each for each in left if _stands_for(word, each)), None):
            left.remove(meant)
            shared.append(word)
    return shared


def _stands_for(word: str, whole: str) -> bool:
    """The same word, its beginning, a contraction such as "cbiana", or OCR's misreading of it."""
    if word == whole or word in GIVEN_WORDS:
        return word == whole
    letters = iter(whole)
    is_contracted = word[0] == whole[0] and word[-3:] == whole[-3:] and all(each in letters for each in word)
    is_misread = len(whole) >= SHORTEST_MISREAD_WORD and is_typo(word, whole)
    return whole.startswith(word) or is_contracted or is_misread

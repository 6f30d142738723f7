"""The columns of a file of labelled questions."""

from disambig.files.fields import ID, START, TEXT, WORD, Field, as_text
from eval.questions.labels import as_keys, parts_of

_GOLD = Field(
    "gold",
    "label labels gold_label gold_sense gold_senses gold_id correct_sense sense senses sense_id"
    " sense_ids sense_key article 正解 正解語義 正解ラベル 正答 ラベル 語義 語義ID",
    parts_of,
    sparse=True,
)
_GOLD_KEY = Field("gold_key", "gold_keys gold_sense_key 正解キー", parts_of, required=False)

NAMEABLE = (WORD, TEXT, _GOLD, _GOLD_KEY, ID, START)  # by an option
FIELDS = (
    *NAMEABLE,
    Field("candidate_keys", convert=as_keys, required=False),  # as `sample` writes them
    # This is the label's key too, unless a `stage` shows it to belong to an answer of `resolve`.
    Field("sense_key", "sense_keys 語義キー", parts_of, required=False),
    Field("stage", convert=as_text, required=False),
)

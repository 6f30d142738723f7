"""What marks a page as a disambiguation page."""

import re

# Template names, in lower case. 要曖昧さ回避 flags a link in an article, and is no marker.
_TEMPLATES = [
    r"aimai|曖昧さ?回避|あいまい|曖昧",
    r"(?!要).+の曖昧さ回避",  # 人名, 地名, 山, 学校名, ...
    r"chemaimai|mathdab|.+-dab|.+-aimai",
    r"dab|disamb|disambig|dis|hndis|geodis|numberdis|roaddis|(?:hndis|disambig)-cleanup",
    r"(?:[a-z -]+ )?disambiguation(?: cleanup)?",  # place name, human name, school, ...
    r"αποσαφήνιση|αποσαφ",
]
MARKERS = re.compile("|".join(_TEMPLATES))
MAGIC_WORD = "__DISAMBIG__"

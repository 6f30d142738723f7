"""The kinds of evidence that the combined method weighs. Each has a value for every pair."""

import numpy as np

from disambig.senses.context import Bags, collocations
from disambig.senses.index.postings import Postings, tfidf
from disambig.senses.methods.cascade import Columns, Questions
from disambig.senses.methods.staged import saturation
from disambig.text.ragged import Array, expand, offsets_of

_USUAL_ARTICLE = 1000  # content words
_NEAR = 3  # tokens
_TOPIC_GAIN = 3.0  # cosines past about 0.4 all say "the same topic"
_VOTE_SHARPNESS = 10.0


def shared_words(questions: Questions, field: Postings) -> Array:
    """The root of the TF-IDF cosine: in short texts the first shared word tells most."""
    hits, pairs = questions.match(field)
    products = questions.weights[hits.asked] * tfidf(hits.counts, questions.idf[hits.asked])
    norms = questions.strength[questions.owners] * field.norms[questions.senses]
    roots: Array = np.sqrt(questions.sums(pairs, products) / np.maximum(norms, 1e-12))
    return roots


def full_name(questions: Questions) -> Array:
    """How much of the rest of the sense's title stands near the word: 五代目 for 〜 (5代目)."""
    field = questions.index.title
    hits, pairs = questions.match(field)
    nearness = _NEAR / np.maximum(questions.context.distances[hits.asked], _NEAR)
    found = questions.sums(pairs, nearness * questions.idf[hits.asked] ** 2)
    shares: Array = found / np.maximum(field.norms[questions.senses] ** 2, 1e-12)
    return shares**2


def article_words(questions: Questions) -> Array:
    """BM25 of the context against the article.

    Any long text shares some words by chance, so a sense without one is given what its rivals'
    articles get on average: having no article is no evidence either way.
    """
    field = questions.index.body
    hits, pairs = questions.match(field)
    gains = saturation(hits.counts, field.lengths[questions.senses[pairs]], _USUAL_ARTICLE)
    weights, strength = questions.weights * questions.idf, questions.strength
    # Between a sum, which grows with the context, and a share, which forgets its size.
    norms = np.sqrt(strength * (questions.context.sums(weights) + 0.3 * strength))
    sums = questions.sums(pairs, weights[hits.asked] * gains)
    scores = sums / np.maximum(norms, 1e-12)[questions.owners]
    written = field.lengths[questions.senses] > 0
    chance = np.bincount(questions.owners, scores) / (np.bincount(questions.owners, written) + 1)
    return np.where(written, scores, chance[questions.owners])


def shared_neighbours(questions: Questions) -> Array:
    """The rarity of the words that stand beside the word both here and in the article."""
    owners, tokens, terms = collocations(questions.tokens, questions.spans)
    bags = Bags.of(len(questions), questions.span_owners[owners], terms, tokens, owners * 0)
    hits, pairs = questions.match(questions.index.usage, bags)
    lexemes = questions.tokens.numbers[bags.tokens[hits.asked]]
    return questions.sums(
        pairs, questions.tokens.lexicon.column(questions.frequencies.idf)[lexemes]
    )


def topic_evidence(questions: Questions) -> Columns:
    """How near the context's word vectors lie to each sense's topic.

    `topic_votes` lets each word choose among the senses on its own, so that one telling word is
    not drowned by ten idle ones.
    """
    if not questions.topics:
        return {}
    context, sizes = questions.context, np.diff(questions.offsets)
    weights = questions.weights * (questions.topic_rows >= 0)
    terms = np.argsort(questions.entries[context.owners], kind="stable")
    owners = context.owners[terms]
    rows, pairs = expand(questions.offsets[owners], questions.offsets[owners + 1])
    offsets = offsets_of(sizes[owners])
    cosines = _products(questions, terms, offsets)
    cosines *= questions.topics.scales[questions.topic_rows[terms]].take(rows)
    cosines *= questions.index.topic_scales[questions.senses].take(pairs)
    votes = np.exp(_VOTE_SHARPNESS * cosines)
    means = np.add.reduceat(votes, offsets[:-1], dtype=float) / sizes[owners]
    votes *= (0.5 / means).astype(np.float32).take(rows)
    votes += 0.5
    np.log(votes, out=votes)
    lengths = np.maximum(np.sqrt(context.sums(weights**2)), 1e-9)
    shares = (weights[terms] / lengths[owners]).take(rows)
    return {
        "topic": np.tanh(_TOPIC_GAIN * questions.sums(pairs, shares * cosines)),
        "topic_votes": questions.sums(pairs, shares * votes),
    }


def _products(questions: Questions, terms: Array, offsets: Array) -> Array:
    """Each term's vector times those of its question's senses. One entry's terms lie together."""
    index, entries = questions.index, questions.entries[questions.context.owners[terms]]
    distinct, rows = np.unique(questions.topic_rows[terms], return_inverse=True)
    words = questions.topics.matrix[distinct].astype(np.float32)
    firsts = np.flatnonzero(np.diff(entries, prepend=-1))
    ends, entries = np.append(firsts, len(terms))[1:], entries[firsts]
    senses = index.offsets[entries], index.offsets[entries + 1]
    bounds = np.stack([firsts, ends, offsets[firsts], offsets[ends], *senses], axis=1)
    products = np.empty(offsets[-1], np.float32)
    for first, end, start, stop, sense, last in bounds.tolist():
        block = products[start:stop].reshape(end - first, last - sense)
        topics = index.topics[sense:last].astype(np.float32)
        np.dot(words.take(rows[first:end], axis=0), topics.T, out=block)
    return products


def link_prior(questions: Questions, prior_scores: Array) -> Array:
    """Bayes' rule for editors' links: the log of the factor by which they change a sense's prior.

    The prior becomes a mixture of the links' shares and the one that the page alone suggests.
    """
    index, powers = questions.index, np.exp(prior_scores)
    prior = powers / np.bincount(questions.owners, powers)[questions.owners]
    trust = index.link_trust[questions.entries][questions.owners]
    factors: Array = np.log(1 - trust + trust * index.link_shares[questions.senses] / prior)
    return factors


def namesakes(questions: Questions) -> Columns:
    """In running text, the works that merely share an everyday word's spelling."""
    works = questions.index.namesakes.take(questions.senses, axis=0)[:, 0]
    return {"everyday_word_as_work": questions.everyday[questions.owners] & works}


def none_evidence(questions: Questions, columns: Columns) -> Columns:
    """For each question, what speaks for or against its word having no listed sense.

    A context that says much should match something, and one that lies near every sense's topic
    shows little by lying near one.
    """
    spans = questions.spans
    namesake = np.logical_or(*questions.index.namesakes.take(questions.senses, axis=0).T)
    phrases = np.bincount(questions.span_owners, spans.end - spans.first > 1, len(questions)) > 0
    found = {
        "none": np.ones(len(questions)),
        "none:only_namesakes": questions.everyday & ~phrases & (questions.means(namesake) == 1),
        "none:context": np.log(questions.strength + 0.3),
        "none:primary": questions.means(columns["primary"]) > 0,
        "none:link_prior": np.log(1 - questions.index.link_trust[questions.entries]),
        "none:articles": questions.means(questions.index.body.lengths[questions.senses] > 0),
    }
    usual = (name for name in ("topic", "article_words") if name in columns)
    return found | {f"none:{name}": questions.means(columns[name]) for name in usual}

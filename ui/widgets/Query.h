// What someone typed into a search field: words to be found in any order and case, with or without accents.
#pragma once

#include <QStringList>

namespace diorama {

class Query {
public:
    Query() = default;
    explicit Query(const QString& typed);

    bool isEmpty() const { return m_words.isEmpty(); }
    bool matches(const QString& text) const;

    /// Lower is better: the whole text, then words at its start, at the start of a word, and within one.
    int rank(const QString& text) const;

private:
    QStringList m_words;
};

} // namespace diorama

#include "ui/widgets/Query.h"

#include "core/base/SearchText.h"

namespace diorama {

Query::Query(const QString& typed) : m_words(searchFormOf(typed).split(u' ', Qt::SkipEmptyParts)) {}

bool Query::matches(const QString& text) const {
    // Most names are ASCII, and folding 100,000 of them would be most of a search.
    const bool isAscii = std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; });
    const QString plain = isAscii ? text : searchFormOf(text);
    return std::ranges::all_of(
        m_words, [&](const QString& word) { return plain.contains(word, Qt::CaseInsensitive); });
}

int Query::rank(const QString& text) const {
    const QString plain = searchFormOf(text);
    if (isEmpty() || plain == m_words.join(u' ')) {
        return 0;
    }
    int sum = 0;
    for (const QString& word : m_words) {
        sum += plain.startsWith(word) ? 1 : plain.contains(u' ' + word) ? 2 : plain.contains(word) ? 4 : 8;
    }
    return sum;
}

} // namespace diorama

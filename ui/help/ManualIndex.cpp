#include "ui/help/ManualIndex.h"

#include "ui/help/Manual.h"
#include "ui/widgets/Query.h"

#include <QTextDocument>

namespace diorama {

ManualIndex::ManualIndex() {
    for (const ManualEntry& page : manualContents()) {
        QTextDocument document;
        readManualPage(page.place, document);
        for (const auto& [heading, anchor] : headingsIn(document)) {
            Section section{page.title, heading.text(), page.place, heading.text()};
            section.place.setFragment(anchor);
            for (QTextBlock block = heading.next();
                 block.isValid() && block.blockFormat().headingLevel() == 0; block = block.next()) {
                section.text += u'\n' + block.text();
            }
            m_sections.append(section);
        }
    }
}

QList<ManualIndex::Section> ManualIndex::find(const QString& words) const {
    const Query query(words);
    QList<Section> found = m_sections;
    found.removeIf([&](const Section& section) { return !query.matches(section.text); });
    std::stable_partition(found.begin(), found.end(),
                          [&](const Section& section) { return query.matches(section.heading); });
    return found;
}

} // namespace diorama

// Finds the sections of the manual that hold some words.
#pragma once

#include <QList>
#include <QUrl>

namespace diorama {

class ManualIndex {
public:
    struct Section {
        QString page;
        QString heading;
        QUrl place;
        /// With its heading.
        QString text;
    };

    /// Reads every page.
    ManualIndex();

    /// Those with the words in their heading come first. Otherwise they are in the order of the contents.
    QList<Section> find(const QString& words) const;

private:
    QList<Section> m_sections;
};

} // namespace diorama

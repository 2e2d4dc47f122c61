// Keeps the banners in step with the connection: a lost link, a full disk, a file that has changed,
// conflicts.
#pragma once

#include "ui/window/Banners.h"

#include <QPointer>

namespace diorama {

class ConflictsDialog;
class Document;
struct Conflict;
struct Node;

class Alerts : public QObject {
    Q_OBJECT

public:
    Alerts(Document& document, Banners& banners);

private:
    void refresh();
    std::optional<Banner> aboutLink() const;
    std::optional<Banner> aboutDisk() const;
    std::optional<Banner> aboutFile() const;
    std::optional<Banner> aboutNotice() const;
    std::optional<Banner> aboutUnmergedWork();
    std::optional<Banner> aboutConflicts(const QList<Conflict>& conflicts);
    void openUnmergedWork();
    void showConflicts();
    void showObject(const Node& node);

    Document& m_document;
    Banners& m_banners;
    QPointer<ConflictsDialog> m_conflicts;
};

} // namespace diorama

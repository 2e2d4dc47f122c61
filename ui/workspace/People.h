// What the tools, the viewport and the panels need to know of the room's other people, and of one's own part.
#pragma once

#include <QObject>

namespace diorama {

class People : public QObject {
    Q_OBJECT

public:
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool isWatching);
    /// Ask before an edit begins: a no is explained to the person.
    bool allowsEditing();

signals:
    void watchingChanged();
    void editingRefused();

private:
    bool m_isWatching = false;
};

} // namespace diorama

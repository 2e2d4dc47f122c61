#include "ui/workspace/Document.h"

#include <QFileInfo>

namespace diorama {

Document::Document(const Destination& destination, const QString& personName)
    : m_connection(std::make_unique<RoomConnection>(destination, personName)),
      m_workspace(m_connection->session()) {
    listen();
}

QString Document::title() const {
    if (!file().path().isEmpty()) {
        return file().name();
    }
    return m_connection->room().isPrivate() ? tr("Untitled") : m_connection->room().name();
}

void Document::enter(const Destination& destination) {
    enter(std::make_unique<RoomConnection>(destination, session().givenName()));
}

void Document::enter(std::unique_ptr<RoomConnection> connection) {
    m_leftScene = session().draft().scene.digest();
    session().disconnect(this);
    m_connection.swap(connection);
    m_workspace.setModel(session());
    retire(std::move(connection), this);
    listen();
    emit changed();
    if (session().isReady()) {
        arrive();
    }
}

void Document::takeFileChanges(const std::function<void()>& then) {
    const Result<> taken = file().takeChanges([this, then](qsizetype conflicts) {
        if (then && conflicts > 0) {
            m_workspace.notices().post(
                {tr("The scene was not saved yet. Settle the conflicts, and save again.")});
        } else if (then) {
            then();
        }
    });
    if (!taken) {
        m_workspace.notices().post({tr("Nothing was changed: %1.").arg(taken.error())});
    }
}

void Document::arrive() {
    if (session().model().scene.digest() != m_leftScene) {
        emit anotherSceneShown();
    }
}

void Document::listen() {
    connect(m_connection.get(), &RoomConnection::changed, this, &Document::changed);
    connect(m_connection.get(), &RoomConnection::filePassedOver, this, [this](const QString& path) {
        m_workspace.notices().post(
            {tr("The room has a scene of its own, so %1 was not opened.").arg(QFileInfo(path).fileName())});
    });
    connect(&session(), &Session::ready, this, &Document::arrive);
    connect(&session(), &Session::merged, this, [this](const MergeReport& report) {
        if (report.conflicts.isEmpty() && report.failure.isEmpty()) {
            m_workspace.notices().post({tr("Your offline work is in the room.")});
        }
    });
    m_connection->show();
}

} // namespace diorama

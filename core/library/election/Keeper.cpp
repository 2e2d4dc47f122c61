#include "core/library/election/Keeper.h"

#include "core/base/Text.h"
#include "core/library/election/TakeoverTimer.h"
#include "core/library/indexing/Indexer.h"

#include <QLocalSocket>

namespace diorama {

Keeper::Keeper(Claim claim, Visibility visibility, Listener listener)
    : m_listener(std::move(listener)), m_claim(std::move(claim)), m_visibility(visibility) {
    const auto fail = [this](const IndexFault& fault) {
        m_callQueue.post([this, fault] { m_listener.failed(fault); });
    };
    const auto advance = [this](const LibraryNews& news, qint64 parsed) {
        m_callQueue.post([this, news, parsed] {
            m_latest = {news.status};
            publish(news);
            m_listener.advanced(news, parsed);
        });
    };
    const QString address = m_claim->generation().folder() + u'/' + keeperSocketName;
    if (const Result<> listening = m_server.listen(address); !listening) {
        fail({.reason = Text::tr("Cannot listen at %1: %2").arg(address, listening.error())});
        return;
    }
    QObject::connect(&m_server, &LocalListener::newConnection, &m_server, [this] {
        while (QLocalSocket* reader = m_server.nextPendingConnection()) {
            admit(reader);
        }
    });
    m_heartbeat.setInterval(keeperHeartbeat);
    m_heartbeat.callOnTimeout(
        [this, fail] { isCurrent() ? publish() : fail({IndexFault::Kind::Displaced}); });
    m_indexer = std::make_unique<EventLoopThread<Indexer>>(std::cref(*m_claim), m_stop.get_token(),
                                                           Indexer::Listener{advance, fail});
}

Keeper::~Keeper() {
    m_stop.request_stop();
    m_indexer.reset();
    for (QLocalSocket* reader : std::as_const(m_readers)) {
        reader->disconnect(&m_server);
    }
    // In this order: the next keeper puts its socket in this one's place, and the readers try the lock as
    // soon as their lines close.
    m_server.close();
    m_claim.reset();
}

void Keeper::setVisibility(Visibility visibility) {
    m_visibility = visibility;
    publish();
}

void Keeper::carryOut(const LibraryRequest& request) {
    if (m_indexer) {
        m_indexer->post([request](Indexer& indexer) { indexer.carryOut(request); });
    }
}

void Keeper::admit(QLocalSocket* reader) {
    reader->setReadBufferSize(maxLibraryMessageBytes);
    QObject::connect(reader, &QLocalSocket::readyRead, &m_server, [this, reader] {
        while (reader->canReadLine()) {
            if (const auto request = libraryRequestFrom(reader->readLine())) {
                carryOut(*request);
            }
        }
    });
    QObject::connect(reader, &QLocalSocket::disconnected, &m_server, [this, reader] {
        m_readers.removeOne(reader);
        reader->deleteLater();
        if (m_readers.isEmpty()) {
            m_heartbeat.stop();
        }
    });
    m_readers.append(reader);
    if (!m_heartbeat.isActive()) {
        m_heartbeat.start();
    }
    reader->write(lineOf({m_visibility, m_latest}));
}

void Keeper::publish(const std::optional<LibraryNews>& news) {
    const QByteArray line = lineOf({m_visibility, news});
    for (QLocalSocket* reader : QList(m_readers)) {
        if (reader->bytesToWrite() > maxLibraryMessageBytes) {
            // It is frozen, and will connect again when it wakes.
            reader->abort();
        } else {
            reader->write(line);
            reader->flush();
        }
    }
}

} // namespace diorama

// The room beside its turns, as one window or script sees it: who else is there, the board, and messages.
#pragma once

#include "core/base/Result.h"
#include "core/session/company/Presence.h"

#include <QObject>

#include <functional>
#include <variant>

namespace diorama {

struct BoardWrite {
    QString key;
    QByteArray value;
    /// It yields to any value that the room has or gets.
    bool isDefault = false;
};

/// Between this instance and another, or everyone if the peer is zero.
template <typename Body>
struct Letter {
    PeerId peer{};
    Body body;
};

using CompanyRequest = std::variant<Presence, BoardWrite, Letter<Nav>, Letter<Command>>;
using CompanyNews = std::variant<QList<Companion>, BoardValues, Letter<Nav>, Letter<Command>>;

class Company : public QObject {
    Q_OBJECT

public:
    explicit Company(std::function<void(CompanyRequest)> send) : m_send(std::move(send)) {}

    /// Members, oldest first, and then watchers; never oneself.
    const QList<Companion>& companions() const { return m_companions; }
    /// Null if it is not there.
    const Companion* find(PeerId peer) const;

    const Presence& shown() const { return m_shown; }
    /// As often as one likes: only the newest is sent, 30 times a second at most, and only what has changed.
    void show(Presence presence);

    const BoardValues& board() const { return m_board; }
    /// A value of `null` removes the key. `boardChanged` follows, but never from within this call.
    Result<> write(BoardWrite entry);

    /// Like presence, only the newest for each addressee is sent.
    void navigate(PeerId to, const Nav& nav) { m_send(Letter<Nav>{to, nav}); }
    Result<> command(PeerId to, Command command);

    /// For the Session.
    void take(CompanyNews news);

signals:
    /// Someone has come or gone, or shows something new.
    void companionsChanged();
    void boardChanged(const QString& key);
    void navigated(diorama::PeerId from, const diorama::Nav& nav);
    void commanded(diorama::PeerId from, const diorama::Command& command);

private:
    const std::function<void(CompanyRequest)> m_send;
    QList<Companion> m_companions;
    Presence m_shown;
    BoardValues m_board;
};

} // namespace diorama

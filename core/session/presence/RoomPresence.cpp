#include "core/session/presence/RoomPresence.h"

#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"

namespace diorama {
namespace {

Result<> checkWordAndValue(const QString& word, const QByteArray& json) {
    if (word.isEmpty() || word.size() > maxWordLength) {
        return failure(Text::tr("a key or a name needs from 1 to %1 characters").arg(maxWordLength));
    }
    if (json.size() > maxValueBytes) {
        return failure(Text::tr("a value may take %1 bytes at most").arg(maxValueBytes));
    }
    // As deep as it will lie in a message.
    if (const auto error = readJson("[[[[" + json + "]]]]", [](const Json&) {})) {
        return failure(error->reason);
    }
    return {};
}

} // namespace

const PeerPresence* RoomPresence::find(PeerId peer) const {
    const auto found = std::ranges::find(m_otherPeers, peer, &PeerPresence::peer);
    return found == m_otherPeers.end() ? nullptr : &*found;
}

void RoomPresence::show(Presence presence) {
    if (presence != m_shown) {
        m_shown = std::move(presence);
        m_send(m_shown);
    }
}

Result<> RoomPresence::write(BoardWrite entry) {
    return checkWordAndValue(entry.key, entry.value).and_then([&] { return mayWrite(entry.key); }).map([&] {
        m_send(std::move(entry));
    });
}

Result<> RoomPresence::command(PeerId to, Command command) {
    return checkWordAndValue(command.name, command.arguments).map([&] {
        m_send(Addressed<Command>{to, std::move(command)});
    });
}

void RoomPresence::take(PresenceUpdate news) {
    std::visit(Overloaded{
                   [this](QList<PeerPresence>& otherPeers) {
                       m_otherPeers = std::move(otherPeers);
                       emit otherPeersChanged();
                   },
                   [this](const BoardValues& board) {
                       BoardValues either = std::exchange(m_board, board);
                       const BoardValues before = either;
                       either.insert(board);
                       for (auto key = either.keyBegin(); key != either.keyEnd(); ++key) {
                           if (before.value(*key) != board.value(*key)) {
                               emit boardChanged(*key);
                           }
                       }
                   },
                   [this](const Addressed<Nav>& letter) { emit navigated(letter.peer, letter.body); },
                   [this](const Addressed<Command>& letter) { emit commanded(letter.peer, letter.body); },
               },
               news);
}

} // namespace diorama

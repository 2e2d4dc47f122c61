// The lines that a scripted peer prints. See docs/scripting.md.
#pragma once

#include "core/base/JsonWriter.h"
#include "core/session/Session.h"

namespace diorama {

class ProblemList;

/// Where `id` is a parameter, it is the JSON to repeat from the script's line, or empty.
class Events : public QObject {
public:
    ~Events() override { flush(); }

    void ready(const Scene& scene);
    /// `editName` is as the script's own line spells it, or empty for someone else's Edit.
    void applied(const Outcome& outcome, const History& history, const QByteArray& id,
                 const QByteArray& editName);
    void rejected(const QString& reason, const QByteArray& id);
    void members(const QStringList& names);
    void merged(const MergeReport& report);
    void notice(const QString& topic, const QString& text, const QString& file, const QList<Key>& keys = {});
    void rejoined(const Patch& patch);

    void sent(const QByteArray& id);
    void role(std::optional<RoomRole> role);
    void moved(const RoomAddress& room);
    void presence(const PeerPresence& otherPeer);
    void gone(const PeerPresence& otherPeer);
    void boardChanged(const QString& key, const QByteArray& value);
    void nav(const PeerPresence& sender, const Nav& nav);
    void command(const PeerPresence& sender, const Command& command);

    void board(const BoardValues& values, const QByteArray& id);
    void people(Session& session, const QByteArray& id);
    void status(Session& session, qsizetype members, const QByteArray& id);
    void scene(const Scene& scene, const QByteArray& id);
    void problems(const ProblemList& list, const QByteArray& id);
    void history(const History& history, const QByteArray& id);
    void save(const Result<>& saved, const QByteArray& id);

private:
    static JsonWriter begin(QByteArrayView event, const QByteArray& id = {});
    static JsonWriter beginAbout(QByteArrayView event, const PeerPresence& otherPeer);
    void print(JsonWriter& out);
    void flush();

    QByteArray m_unflushed;
};

} // namespace diorama

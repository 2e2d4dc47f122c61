// The leader's side of a join: it gives each newcomer the Model as it was when their roster began, and each
// watcher the Model as it is.
#pragma once

#include "core/edit/Model.h"
#include "core/session/participant/SessionContext.h"

namespace diorama {

class SnapshotSender {
public:
    explicit SnapshotSender(const SessionContext& context) : m_context(context) {}

    void welcome(RosterId roster, const QList<PeerId>& newcomers, const Model& model);

    void noteWatcher(PeerId watcher);
    /// None while the last ones' snapshot is still being made, so that watchers never crowd out Edits.
    QList<PeerId> takeWatchers();
    /// `welcome` names the roster and the turn.
    void welcomeWatchers(const Welcome& welcome, const QList<PeerId>& watchers, const Model& model);

    /// Ends the transfers that are over, and those to members who have gone.
    void tidy(const std::function<bool(PeerId)>& isPresent);

private:
    struct Newcomer {
        PeerId peer{};
        bool isWatcher = false;
        std::unique_ptr<Upload> upload;
    };

    void send(const Welcome& welcome, const QList<PeerId>& peers, const Model& model, bool areWatchers);
    void invite(Welcome welcome, Newcomer newcomer, const QByteArray& snapshot);

    const SessionContext& m_context;
    std::vector<Newcomer> m_newcomers;
    QList<PeerId> m_asking;
    bool m_isBusyForWatchers = false;
};

} // namespace diorama

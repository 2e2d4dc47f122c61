// The leader's side of a join: it gives the newcomers the Model as it was when they were admitted.
#pragma once

#include "core/edit/Model.h"
#include "core/lockstep/Lockstep.h"
#include "core/session/participant/SessionContext.h"

namespace diorama {

class SnapshotSender {
public:
    explicit SnapshotSender(const SessionContext& context) : m_context(context) {}

    /// One snapshot is made at a time, so that newcomers never crowd out Edits.
    bool isFree() const { return !m_isBusy && std::ssize(m_uploads) < maxMembers + maxWatchers; }
    /// `welcome` follows, once the Model has reached the newcomers' turn.
    void reserve() { m_isBusy = true; }
    /// `welcome` names the term and the turn.
    void welcome(const Welcome& welcome, const QList<Lockstep::Newcomer>& newcomers, const Model& model);

    /// Ends the transfers that are over, and those to members who have gone.
    void tidy(const std::function<bool(PeerId)>& isPresent);

private:
    void invite(Welcome welcome, Lockstep::Newcomer newcomer, const QByteArray& snapshot);

    const SessionContext& m_context;
    std::vector<std::pair<Lockstep::Newcomer, std::unique_ptr<Upload>>> m_uploads;
    bool m_isBusy = false;
};

} // namespace diorama

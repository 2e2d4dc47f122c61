#include "core/library/election/Candidate.h"

#include "core/library/Library.h"

namespace diorama {

using namespace std::chrono_literals;
using Role = LibraryRoleState::Role;
using Takeover = LibraryRoleState::Takeover;

namespace {

TakeoverTimer::Time steadyNow() {
    return std::chrono::steady_clock::now();
}

} // namespace

Candidate::Candidate(Show show) : m_show(std::move(show)), m_generations([this] { reconsider(); }) {
    for (QTimer* timer : {&m_takeoverAlarm, &m_retry, &m_rest}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    m_takeoverAlarm.callOnTimeout([this] { displace(); });
    m_retry.callOnTimeout([this] { reconsider(); });
    m_rest.callOnTimeout([this] { reconsider(); });
    reconsider();
}

void Candidate::setVisibility(Visibility visibility) {
    m_visibility = visibility;
    m_takeover.setOwn(visibility, steadyNow());
    awaitTakeover();
    if (m_keeper) {
        m_keeper->setVisibility(visibility);
    }
}

void Candidate::ask(const LibraryRequest& request) {
    m_unanswered.append(request);
    if (m_keeper) {
        m_keeper->carryOut(request);
    } else if (m_reader) {
        m_reader->ask(request);
    }
}

void Candidate::reconsider() {
    if (m_hasWithdrawn || (m_keeper && m_keeper->isCurrent())) {
        return;
    }
    m_keeper.reset();
    const Result<QString> library = indexFolder();
    if (!library) {
        resign({.reason = library.error()});
        return;
    }
    m_generations.add(*library);
    const Generation latest = Generation::latestIn(*library);
    if (m_reader && m_reader->isConnected() && latest == m_generation) {
        return;
    }
    Claim::Attempt claim = m_rest.isActive() ? Claim::Attempt(std::nullopt) : Claim::of(latest);
    if (claim && *claim && latest == m_jammed) {
        claim = Claim::after(latest);
    }
    if (!claim) {
        resign({.reason = claim.error()});
    } else if (*claim && (*claim)->isCurrent()) {
        keep(std::move(**claim),
             m_view.standing.role == Role::Reader ? Takeover::KeeperGone : Takeover::None);
    } else {
        follow(latest);
    }
}

void Candidate::keep(Claim claim, Takeover takeover) {
    m_reader.reset();
    m_takeoverAlarm.stop();
    const auto advanced = [this](const LibraryNews& news, qint64 parsed) {
        m_view.parsed += parsed;
        take(news);
    };
    const auto failed = [this](const IndexFault& fault) {
        // Later, because this destroys the keeper.
        m_callQueue.post(
            [this, fault] { fault.kind == IndexFault::Kind::Displaced ? reconsider() : resign(fault); });
    };
    m_generation = claim.generation();
    m_keeper = std::make_unique<Keeper>(std::move(claim), m_visibility, Keeper::Listener{advanced, failed});
    for (const LibraryRequest& request : std::as_const(m_unanswered)) {
        m_keeper->carryOut(request);
    }
    stand({Role::Keeper, takeover});
}

void Candidate::follow(const Generation& generation) {
    if (std::exchange(m_generation, generation) != generation || !m_reader) {
        m_takeover.restart(steadyNow());
        m_retry.setInterval(0);
    }
    const auto heard = [this](const KeeperMessage& message) {
        m_takeover.hear(message.visibility, steadyNow());
        awaitTakeover();
        m_retry.setInterval(0);
        if (message.news) {
            take(*message.news);
        }
    };
    const auto lost = [this] {
        // The keeper is gone, or this instance was frozen for so long that it was dropped.
        m_takeover.restart(steadyNow());
        m_retry.start();
    };
    m_reader = std::make_unique<Reader>(generation, Reader::Listener{heard, lost});
    for (const LibraryRequest& request : std::as_const(m_unanswered)) {
        m_reader->ask(request);
    }
    // Someone has the lock for an instant before they listen, and a dying process may close its socket first.
    m_retry.setInterval(std::clamp(m_retry.intervalAsDuration() * 2, 1ms, 500ms));
    m_reader->isConnected() ? m_retry.stop() : m_retry.start();
    awaitTakeover();
    stand({Role::Reader});
}

void Candidate::resign(const IndexFault& fault) {
    m_keeper.reset();
    m_reader.reset();
    m_hasWithdrawn = fault.kind == IndexFault::Kind::Newer;
    if (fault.kind == IndexFault::Kind::Busy) {
        m_jammed = m_generation;
    } else {
        m_view.problem = fault.reason;
    }
    if (fault.kind != IndexFault::Kind::Busy && !m_rest.isActive()) {
        m_rest.start(restAfterFailure);
    }
    m_retry.start(500ms);
    m_view.standing = {Role::Reader};
    m_show(m_view);
}

void Candidate::take(const LibraryNews& news) {
    m_view.status = news.status;
    m_view.answered += m_unanswered.removeIf(
        [&](const LibraryRequest& request) { return news.answered.contains(request.id); });
    m_view.problem.clear();
    m_show(m_view);
}

void Candidate::awaitTakeover() {
    if (const auto end = m_takeover.end(); end && m_reader) {
        m_takeoverAlarm.start(
            std::max(std::chrono::ceil<std::chrono::milliseconds>(*end - steadyNow()), 0ms));
    } else {
        m_takeoverAlarm.stop();
    }
}

void Candidate::displace() {
    if (m_reader) {
        m_reader->catchUp();
    }
    const auto end = m_takeover.end();
    if (!m_reader || !end || steadyNow() < *end) {
        awaitTakeover();
        return;
    }
    // An instance that comes late was frozen itself, and does not know yet what the keeper has said.
    const bool isLate = steadyNow() > *end + keeperHeartbeat;
    m_takeover.restart(steadyNow());
    awaitTakeover();
    if (isLate || m_rest.isActive() || !takesOverFromHiddenKeeper() ||
        Generation::latestIn(m_generation.library) != m_generation) {
        reconsider();
    } else if (Claim::Attempt claim = Claim::after(m_generation); claim && *claim) {
        keep(std::move(**claim), Takeover::KeeperHidden);
    }
}

void Candidate::stand(LibraryRoleState standing) {
    if (std::exchange(m_view.standing, standing) != standing) {
        m_show(m_view);
    }
}

} // namespace diorama

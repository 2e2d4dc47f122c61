#include "tests/sim/Instance.h"

#include "core/authoring/Reparenting.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Reunion.h"
#include "core/store/journal/Records.h"

namespace diorama::test {

Instance::Instance(Timeline& timeline, Network& network, Disk& disk, const Setup& setup)
    : SharedModel(setup.peer, {PersonId{quint64(digestOf(setup.name.toUtf8()))}, setup.name}, setup.keys),
      m_timeline(timeline), m_disk(disk),
      m_plug(std::make_shared<Plug>(Plug{.peer = setup.peer, .isLinked = setup.isLinked})),
      m_journals(std::exchange(disk, {})),
      m_exchange(sideContext(), peer(), me(),
                 [this](PresenceUpdate news) { roomPresence.take(std::move(news)); }) {
    m_plug->run = [this](std::function<void()> action) { run(std::move(action)); };
    freshKeys() = KeySource(Key{timeline.bits() >> 12});
    Model inherited;
    for (const QByteArray& journal : std::as_const(m_journals)) {
        const JournalContents contents = replayJournal(journal);
        if (contents.state != JournalContents::State::Whole) {
            faults.append("a journal could not be replayed");
        }
        const Result<Model> merged =
            mergeModels(inherited, contents.model, me(), {PeerId{timeline.bits()}, 1});
        if (!merged) {
            faults.append("a journal could not be merged");
        }
        for (const Model& side : {inherited, contents.model}) {
            if (merged && merged->rules && wasOverruledIn(*merged, side, me().id)) {
                keptApart.append(side);
            }
        }
        if (contents.refused) {
            keptApart.append(*contents.refused);
        }
        inherited = merged.value_or(inherited);
    }
    const auto keepApart = [this](const Model& own) {
        keptApart.append(own);
        return QStringLiteral("not-merged.diorama");
    };
    Owner& owner = *this;
    m_participant =
        std::make_unique<Participant>(Participant::Start{peer(), me(), inherited, setup.seed, true,
                                                         setup.watches, keepApart, setup.keys, setup.owns},
                                      network.channelFor(m_plug), owner);
    runAfter(timeline.upTo(tickInterval), [this] { tick(); });
}

Key Instance::add(const QString& name) {
    const Key key = freshKeys().next();
    submit(Add{
        {share({.key = key, .kind = Kind::Box, .name = name, .order = orderAtEnd(draft().scene, noKey)})}});
    return key;
}

QStringList Instance::names() const {
    QStringList all;
    for (const NodeRef& node : model().scene.nodes()) {
        all.append(node->name);
    }
    all.sort();
    return all;
}

void Instance::leave() {
    runAfter({}, [this] { m_participant->leave(); });
}

void Instance::crash() {
    m_plug->hasCrashed = true;
    end();
}

void Instance::setWatching(bool watches) {
    runAfter({}, [this, watches] { m_participant->setWatching(watches); });
}

void Instance::freeze(Time duration) {
    m_frozenUntil = std::max(m_frozenUntil, now() + duration);
    m_timeline.at(m_frozenUntil, [this] { run([] {}); });
}

void Instance::send(const Submission& submission) {
    submitted = submission.id.number;
    runAfter(editDelay, [this, submission] {
        if (!m_participant->refusesEdits()) {
            m_news.append({.submitted = {submission}});
        }
        m_participant->submit({submission});
    });
}

void Instance::runInBackground(Job job) {
    runAfter(m_timeline.upTo(longestJob), job());
}

void Instance::publish(ModelUpdate update) {
    if (!m_participant->isWatching()) {
        m_news.append({update.model, update.outcomes, update.isContinuous, {}});
    }
    for (const Change& change : std::as_const(update.patch)) {
        const Node* drawn = m_drawn.find(change.key());
        if (drawn && change.before ? *drawn != *change.before : drawn || change.before) {
            faults.append("a patch does not start from the scene before it");
        }
        applyPatch(m_drawn, {change});
    }
    if (m_drawn.digest() != update.model.scene.digest()) {
        faults.append("the patches do not lead to the scene");
    }
    outcomes.append(update.outcomes);
    SharedModel::publish(std::move(update));
}

void Instance::keepOwnWork(const Model& own) {
    m_news.append({own, {}, false, {}});
}

void Instance::showStatus(const SessionStatus& shown) {
    if (std::exchange(status, shown) != shown) {
        m_exchange.follow(shown);
    }
}

bool Instance::hearSideMessage(PeerId from, const SideMessage& sideMessage) {
    const bool isSound = m_exchange.hear(from, sideMessage);
    advancePresence();
    return isSound;
}

void Instance::finishLeaving() {
    runAfter({}, [this] {
        writeJournal();
        end();
    });
}

void Instance::run(std::function<void()> action) {
    m_overdue.push_back(std::move(action));
    while (isAlive() && now() >= m_frozenUntil && !m_overdue.empty()) {
        const std::function<void()> next = std::move(m_overdue.front());
        m_overdue.pop_front();
        next();
    }
}

void Instance::runAfter(Time delay, std::function<void()> action) {
    m_timeline.after(delay, [this, action = std::move(action)]() mutable { run(std::move(action)); });
}

SessionContext Instance::sideContext() {
    return {.send = [this](PeerId to, const Message& message) { m_participant->context().send(to, message); },
            .clock = [this] { return now(); },
            .lamportTime = [this] { return m_participant->context().lamportTime(); }};
}

void Instance::tell(const PresenceRequest& request) {
    runAfter({}, [this, request] {
        m_exchange.take(request);
        advancePresence();
    });
}

void Instance::advancePresence() {
    if (m_exchange.advance() && !std::exchange(m_isPresencePlanned, true)) {
        runAfter(presenceTickInterval, [this] {
            m_isPresencePlanned = false;
            advancePresence();
        });
    }
}

void Instance::tick() {
    m_participant->tick();
    advancePresence();
    writeJournal();
    runAfter(tickInterval, [this] { tick(); });
}

void Instance::writeJournal() {
    quint64 latest = journaled;
    for (const JournalNews& news : std::exchange(m_news, {})) {
        const auto [bytes, startsAfresh] = m_journalEncoder.write(news).value();
        if (startsAfresh) {
            m_journals = {bytes};
        } else if (!bytes.isEmpty()) {
            m_journals.front() += bytes;
        }
        latest = news.submitted.isEmpty() ? latest : news.submitted.back().id.number;
    }
    journaled = latest;
}

void Instance::end() {
    m_participant.reset();
    m_disk = m_journals + m_disk;
}

} // namespace diorama::test

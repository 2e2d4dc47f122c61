#include "tests/sim/Room.h"

#include "core/os/StandardStreams.h"
#include "tests/support/Models.h"

namespace diorama::test {

Room::Room(std::initializer_list<const char*> names, quint32 seed) : timeline(seed), m_seed(seed) {
    for (const char* name : names) {
        enter(name);
        settle();
    }
}

Room::~Room() {
    if (qEnvironmentVariableIsSet("DIORAMA_DIGESTS")) {
        QString line = QString("seed %1 at %2 ms:").arg(m_seed).arg(timeline.now().count());
        for (const Instance* instance : living()) {
            line += u' ' + toHex(instance->model().digest());
        }
        writeStandardOutput(line.toUtf8() + '\n');
    }
}

Instance& Room::enter(Instance::Setup setup) {
    setup.peer = setup.peer == PeerId() ? PeerId{timeline.bits()} : setup.peer;
    return *m_instances.emplace_back(std::make_unique<Instance>(timeline, network, disks[setup.name], setup));
}

bool Room::fill(qsizetype instances) {
    for (qsizetype index = living().size(); index < instances; ++index) {
        enter({QString::number(index)});
        pass(Time(20));
    }
    return settle();
}

Instance& Room::operator[](const QString& name) {
    const auto isTheirs = [&](const auto& instance) { return instance->me().name == name; };
    return **std::find_if(m_instances.rbegin(), m_instances.rend(), isTheirs);
}

QList<Instance*> Room::living(std::optional<int> side) const {
    QList<Instance*> instances;
    for (const auto& instance : m_instances) {
        if (instance->isAlive() && (!side || instance->plug().side == side)) {
            instances.append(instance.get());
        }
    }
    return instances;
}

Time Room::passUntil(const std::function<bool()>& condition) {
    const Time start = timeline.now();
    while (!condition() && timeline.now() - start < std::chrono::minutes(1)) {
        pass(Time(5));
    }
    return timeline.now() - start;
}

bool Room::settle(std::optional<int> side) {
    // At rest for longer than any message or job takes, so that nothing is still on its way.
    const Time quiet = Time(300) + 4 * (network.delay + network.jitter);
    Time restless = timeline.now();
    const Time taken = passUntil([&] {
        restless = isAtRest(side) ? restless : timeline.now();
        return timeline.now() - restless > quiet;
    });
    return taken < std::chrono::minutes(1) && disagreement(side).isEmpty();
}

bool Room::isAtRest(std::optional<int> side) const {
    const QList<Instance*> instances = living(side);
    const auto members =
        std::ranges::count(instances, false, [](const Instance* one) { return one->status.isWatching; });
    return std::ranges::all_of(instances, [&](const Instance* instance) {
        const auto isLiving = [&](const MemberStatus& member) {
            return std::ranges::count(instances, member.peer, &Instance::peer) > 0;
        };
        return instance->sceneOrigin && instance->waitingCount() == 0 && instance->status.isCheckedEqual &&
               instance->status.members.size() == members &&
               instance->model().digest() == instances.front()->model().digest() &&
               instance->model().seen.hasAll(instances.front()->model().seen) &&
               instances.front()->model().seen.hasAll(instance->model().seen) &&
               std::ranges::all_of(instance->status.members, isLiving);
    });
}

QString Room::disagreement(std::optional<int> side) const {
    const QList<Instance*> instances = living(side);
    for (const Instance* instance : instances) {
        if (QString how = howDiffer(instances.front()->model(), instance->model()); !how.isEmpty()) {
            return how;
        }
    }
    if (isAtRest(side)) {
        return {};
    }
    QString text = "the room has not come to rest";
    for (const Instance* one : instances) {
        text += QStringLiteral("; %1 follows %2 among %3, with %4 Edits waiting%5")
                    .arg(toHex(one->peer()), toHex(one->status.leader))
                    .arg(one->status.members.size())
                    .arg(one->waitingCount())
                    .arg(one->status.isJoining        ? ", joining"
                         : one->status.isCheckedEqual ? ""
                                                      : ", unchecked");
    }
    return text;
}

} // namespace diorama::test

// A simulated room: people with a machine each, and the instances that they have run in it.
#pragma once

#include "tests/sim/Instance.h"

namespace diorama::test {

class Room {
public:
    /// They enter one after the other, so the first is the leader.
    Room(std::initializer_list<const char*> names = {}, quint32 seed = 1);
    /// If DIORAMA_DIGESTS is set, it prints how the run ended, for comparing two systems or compilers.
    ~Room();

    /// The peer id is random unless the setup has one.
    Instance& enter(Instance::Setup setup);
    Instance& enter(const char* name) { return enter(Instance::Setup{name}); }
    Instance& watch(const QString& name) { return enter(Instance::Setup{.name = name, .watches = true}); }
    /// With keys that follow from the name.
    Instance& enterWithKeys(const QString& name, bool owns = false) {
        return enter({.name = name, .owns = owns, .keys = KeyPair::fromSeed(name.toUtf8())});
    }
    /// More enter, named by their numbers, until there are so many. Returns whether they then agree.
    bool fill(qsizetype instances);
    /// That person's latest instance.
    Instance& operator[](const QString& name);
    /// Here and below, a `side` leaves out those on other sides of the network.
    QList<Instance*> living(std::optional<int> side = {}) const;
    const std::vector<std::unique_ptr<Instance>>& all() const { return m_instances; }

    void pass(Time duration) { timeline.pass(duration); }
    /// How long it took for the condition to hold; a minute or more if it never did.
    Time passUntil(const std::function<bool()>& condition);
    /// Until the living are all in one roster with nothing waiting. Returns whether they then agree.
    bool settle(std::optional<int> side = {});
    /// How the Models of the living differ, if they do.
    QString disagreement(std::optional<int> side = {}) const;

    Timeline timeline;
    Network network{timeline};
    std::map<QString, Disk> disks;

private:
    bool isAtRest(std::optional<int> side) const;

    quint32 m_seed;
    std::vector<std::unique_ptr<Instance>> m_instances;
};

} // namespace diorama::test

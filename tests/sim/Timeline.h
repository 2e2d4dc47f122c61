// The simulator's clock and dice. One seed decides a whole run.
#pragma once

#include "core/lockstep/Messages.h"

#include <QRandomGenerator>

#include <functional>

namespace diorama::test {

class Timeline {
public:
    explicit Timeline(quint32 seed) : m_random(seed) {}

    Time now() const { return m_now; }
    /// What is due at one moment happens in the order in which it was planned.
    void at(Time moment, std::function<void()> action) {
        m_plans.emplace(std::max(moment, m_now), std::move(action));
    }
    void after(Time delay, std::function<void()> action) { at(m_now + delay, std::move(action)); }

    void pass(Time duration) {
        const Time end = m_now + duration;
        while (!m_plans.empty() && m_plans.begin()->first <= end) {
            const auto plan = m_plans.extract(m_plans.begin());
            m_now = plan.key();
            plan.mapped()();
        }
        m_now = end;
    }

    quint64 bits() { return m_random.generate64() | 1; }
    int below(qsizetype bound) { return m_random.bounded(int(bound)); }
    bool oneIn(int times) { return below(times) == 0; }
    Time upTo(Time longest) { return Time(below(longest.count() + 1)); }

private:
    QRandomGenerator m_random;
    Time m_now{10'000};
    std::multimap<Time, std::function<void()>> m_plans;
};

} // namespace diorama::test

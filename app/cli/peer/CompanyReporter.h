// Prints what a scripted peer hears beside the turns.
#pragma once

#include "app/cli/peer/Events.h"

namespace diorama {

class CompanyReporter : public QObject {
public:
    /// Begins with those who are there, and what the board holds.
    CompanyReporter(const Company& company, Events& events);

private:
    void reportCompanions();

    const Company& m_company;
    Events& m_events;
    /// As last printed.
    std::map<PeerId, Companion> m_printed;
};

} // namespace diorama

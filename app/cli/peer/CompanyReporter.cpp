#include "app/cli/peer/CompanyReporter.h"

namespace diorama {

CompanyReporter::CompanyReporter(const Company& company, Events& events)
    : m_company(company), m_events(events) {
    const auto reportKey = [this](const QString& key) {
        m_events.boardChanged(key, m_company.board().value(key, "null"));
    };
    const auto senderOf = [this](PeerId peer) {
        const Companion* known = m_company.find(peer);
        return known ? *known : Companion{peer};
    };
    connect(&company, &Company::companionsChanged, this, &CompanyReporter::reportCompanions);
    connect(&company, &Company::boardChanged, this, reportKey);
    connect(&company, &Company::navigated, this,
            [=, this](PeerId from, const Nav& nav) { m_events.nav(senderOf(from), nav); });
    connect(&company, &Company::commanded, this,
            [=, this](PeerId from, const Command& command) { m_events.command(senderOf(from), command); });

    reportCompanions();
    std::for_each(company.board().keyBegin(), company.board().keyEnd(), reportKey);
}

void CompanyReporter::reportCompanions() {
    std::map<PeerId, Companion> before = std::exchange(m_printed, {});
    for (const Companion& companion : m_company.companions()) {
        m_printed[companion.peer] = companion;
        if (const auto old = before.extract(companion.peer); !old || old.mapped() != companion) {
            m_events.presence(companion);
        }
    }
    for (const auto& [peer, companion] : before) {
        m_events.gone(companion);
    }
}

} // namespace diorama

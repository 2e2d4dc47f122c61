// How many requests to come in a host takes. Besides sparing the host, this bounds how often someone in the
// middle can try for a code that fits.
#pragma once

#include <QHash>
#include <QHostAddress>

#include <chrono>

namespace diorama {

class RequestQuota {
public:
    using Moment = std::chrono::milliseconds;

    /// Up to `burst` at once, and from then on one in each `gap`.
    struct Allowance {
        int burst;
        Moment gap;
    };
    /// A whole class may ask at once.
    static constexpr Allowance forAll{60, std::chrono::seconds(2)};
    static constexpr Allowance forOneAddress{4, std::chrono::seconds(15)};

    /// Returns whether there was one left.
    bool take(const QHostAddress& address, Moment now);
    /// For an address that the host has declined: it waits a whole gap.
    void useUp(const QHostAddress& address, Moment now);

private:
    /// When all that has been taken has come back.
    Moment m_fullAt{};
    QHash<QHostAddress, Moment> m_fullAtByAddress;
};

} // namespace diorama

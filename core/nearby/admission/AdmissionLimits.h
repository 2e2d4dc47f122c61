// How long the two ends of a request to come in wait for each other.
#pragma once

#include <chrono>

namespace diorama {

struct AdmissionLimits {
    /// For each of the host's addresses.
    std::chrono::milliseconds connecting = std::chrono::seconds(3);
    /// From connecting until both have the code.
    std::chrono::milliseconds handshake = std::chrono::seconds(10);
    /// From then until the host answers.
    std::chrono::milliseconds deciding = std::chrono::minutes(5);
};

} // namespace diorama

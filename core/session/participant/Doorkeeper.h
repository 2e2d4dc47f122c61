// The leader's side of a join: it gives each newcomer the Model as it was when their roster began.
#pragma once

#include "core/edit/Model.h"
#include "core/session/participant/Line.h"

namespace diorama {

class Doorkeeper {
public:
    explicit Doorkeeper(const Line& line) : m_line(line) {}

    void welcome(RosterId roster, const QList<PeerId>& newcomers, const Model& model);
    /// Ends the transfers that are over, and those to members who have gone.
    void tidy(const std::function<bool(PeerId)>& isPresent);

private:
    struct Guest {
        PeerId peer{};
        std::unique_ptr<Upload> upload;
    };

    void send(RosterId roster, const QList<PeerId>& newcomers, const QByteArray& snapshot);

    const Line& m_line;
    std::vector<Guest> m_guests;
};

} // namespace diorama

// Work that was done apart from a SoloModel's room, and is then brought back into it.
#pragma once

#include "core/edit/merge/MakeOffer.h"
#include "tests/support/SoloModel.h"

namespace diorama::test {

class Returning {
public:
    explicit Returning(SoloModel& room) : m_room(room), m_model(room.model()) {}

    StepId edit(const Person& author, Edit edit) {
        const StepId id{PeerId{77}, ++m_number};
        update(m_model, {id, author, std::move(edit)});
        return id;
    }

    /// Ben is the one who brings it.
    void rejoin() { m_room.editAsOther(offerMerge(m_model, m_room.model()).value()); }

private:
    SoloModel& m_room;
    Model m_model;
    quint64 m_number = 0;
};

} // namespace diorama::test

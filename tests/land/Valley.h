// A flat terrain with a prefab and a material beside it, and two people who edit it.
#pragma once

#include "tests/prefabs/Street.h"
#include "tests/support/Land.h"

namespace diorama::test {

inline constexpr Key plank{60};
inline constexpr Key trail{600};

struct Valley : Street {
    Valley() {
        // A plank of a fence, 2 m along X, that stands on its origin.
        ada(Batch{
            {Add{{share(flatTerrain()), share({plank, Kind::Prefab, "Plank"}),
                  share(box(61, "Board", plank, {{0, 0.5, 0}}).with(Field::Size, glm::vec3(2, 1, 0.1)))}},
             Delete{{west, east}}}});
        part();
    }

    double heightAt(double x, double z) const { return heightIn(ada.shown(), x, z); }
    static Add adding(const Node& node) { return {{share(node)}}; }
    static Node plainPath() { return {trail, Kind::Path, "Trail"}; }

    /// Empty if the Edit would be taken.
    QString refusalOf(const Edit& edit) {
        const Result<Edit> checked = checkedStoredEdit(ada.draft(), edit, ada.keys);
        return checked ? QString() : checked.error();
    }
};

} // namespace diorama::test

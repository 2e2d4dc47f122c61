// Someone who edits a Model, and the checks that the tests of Edits share.
#pragma once

#include "core/authoring/Clone.h"
#include "core/authoring/Reparenting.h"
#include "core/edit/Update.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

using Effect = Outcome::Effect;

inline constexpr Key house{1};
inline constexpr Key door{2};
inline constexpr Key crate{3};
inline constexpr Key tree{4};

/// `House(Door) Crate Tree`, with the house ten metres along X.
Model street();

class Author {
public:
    Author(quint64 id, const QString& name) : m_last{PeerId{id}, 0}, m_person{PersonId{id}, name} {}

    Submission submit(Edit edit);
    /// The Edit goes by way of its JSON, and is worked out again if it is stale, as in a room.
    Outcome operator()(Model& model, Edit edit);
    /// Offers what `offline` has, and then takes the room's Model as a joiner does.
    Outcome rejoin(Model& offline, Model& room);

private:
    EditId m_last;
    Person m_person;
};

struct TwoAuthors {
    Model model = street();
    Author ada{1, "Ada"};
    Author ben{2, "Ben"};

    const Node& node(Key key) const;
    QString lastLabel() const { return model.history.find(model.history.current())->step->label.text(); }
};

Edit adding(const Node& node);
Edit moving(Key key, glm::vec3 position);
Edit naming(Key key, const QString& name);
/// With no value, it removes the property.
Edit settingEntry(Key key, const QString& entry, const std::optional<QString>& value);

/// Whether the nodes and hierarchy are valid, and the digest, child lists and stamps in step with them.
Result<> checkSound(const Model& model);
/// Whether a jump to each step gives the scene that the step had when it was made.
Result<> checkEveryStep(const Model& model);
/// `Ada: Move Crate`, in the history's order.
QStringList stepsOf(const History& history);

} // namespace diorama::test

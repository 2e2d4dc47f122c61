#include "core/authoring/land/Riding.h"

#include "core/base/Overloaded.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

/// In metres. A sideways move under a turned parent changes the height by less, through rounding.
constexpr double leastLift = 1e-3;

class OffsetEdits {
public:
    explicit OffsetEdits(const Evaluator& draft) : m_draft(draft), m_shown(draft.shown()) {}

    void place(Key key, glm::vec3 position) {
        if (const Node* node = m_shown.find(key); node && node->has(Field::OnGround)) {
            const glm::dvec3 point = worldMatrix(m_shown, node->parent) * glm::dvec4(position, 1);
            if (std::abs(point.y - worldMatrix(m_shown, key)[3].y) > leastLift) {
                standAt(key, point);
            }
        }
    }

    void set(Key key, const Set& set) {
        const Node* node = m_shown.find(key);
        if (!node || !hasField(node->kind, set.field) || set.value == node->value(set.field)) {
            return;
        }
        if (const auto* position = std::get_if<glm::vec3>(&set.value);
            position && set.field == Field::Position) {
            place(key, *position);
        } else if (set.field == Field::OnGround) {
            node->has(Field::OnGround) ? keepPosition(key) : standAt(key, worldMatrix(m_shown, key)[3]);
        } else if (set.field == Field::FollowsGround && node->has(Field::FollowsGround)) {
            for (Key child : m_shown.children(key)) {
                if (m_shown.find(child, Kind::Point)) {
                    keepPosition(child);
                }
            }
        }
    }

    /// What comes to hold a terrain or a path may stop following the ground, and must not jump for that.
    void adopt(const Reparent& reparent) {
        const auto holdsLand = [&](const Reparent::Move& move) {
            return std::ranges::any_of(m_draft.land().keys(),
                                       [&](Key land) { return isWithin(m_shown, land, move.key); });
        };
        for (const Node* node = m_shown.find(reparent.parent); node; node = m_shown.find(node->parent)) {
            if (node->has(Field::OnGround) && std::ranges::any_of(reparent.moves, holdsLand)) {
                keepPosition(node->key);
            }
        }
    }

    Edit after(const Edit& edit, std::optional<Verb> verb) const {
        QList<Edit> edits = QList{edit} + m_offsets;
        if (!m_kept.placements.isEmpty()) {
            edits.append(m_kept);
        }
        return edits.size() == 1 ? edit : Batch{edits, verb};
    }

private:
    void standAt(Key key, glm::dvec3 point) {
        if (const auto ground = m_draft.land().groundAt(point)) {
            const double most = infoOf(Field::GroundOffset).maximum;
            const double offset = std::clamp(std::round((point.y - *ground) * 1e4) / 1e4 + 0.0, -most, most);
            m_offsets.append(Set{{key}, Field::GroundOffset, float(offset)});
        }
    }

    void keepPosition(Key key) { m_kept.placements.append({key, m_shown.find(key)->transform.position}); }

    const Evaluator& m_draft;
    const Scene& m_shown;
    QList<Edit> m_offsets;
    Place m_kept;
};

} // namespace

Edit withGroundOffsets(const Evaluator& draft, const Edit& edit) {
    OffsetEdits offsets(draft);
    return std::visit(Overloaded{
                          [&](const Place& place) {
                              for (const Placement& each : place.placements) {
                                  if (each.position) {
                                      offsets.place(each.key, *each.position);
                                  }
                              }
                              return offsets.after(edit, Verb::Move);
                          },
                          [&](const Set& set) {
                              std::ranges::for_each(set.keys, [&](Key key) { offsets.set(key, set); });
                              return offsets.after(edit,
                                                   set.field == Field::Position ? Verb::Move : Verb::Change);
                          },
                          [&](const Reparent& reparent) {
                              offsets.adopt(reparent);
                              return offsets.after(edit, Verb::Reparent);
                          },
                          [&](Batch batch) -> Edit {
                              for (Edit& part : batch.edits) {
                                  part = withGroundOffsets(draft, part);
                              }
                              return batch;
                          },
                          [&](const auto& /*other*/) { return edit; },
                      },
                      edit.variant());
}

} // namespace diorama

#include "ui/viewport/overlay/ReferenceArrows.h"

#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/TypedValues.h"
#include "ui/tools/Drawing.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <array>

namespace diorama::drawing {
namespace {

/// Of a larger selection, only the nodes that were selected last are asked for their references.
constexpr qsizetype maxAskedNodes = 1000;
/// In pixels. An arrow stops short of the badges at its ends.
constexpr double arrowClearance = 17;
constexpr double arrowBarb = 10;

bool differsIn(const Change& change, Field field) {
    return !change.before || !change.after || change.before->value(field) != change.after->value(field);
}

bool isOrWas(const Change& change, const auto& test) {
    return (change.before && test(*change.before)) || (change.after && test(*change.after));
}

void addArrow(OverlayGeometry& geometry, QLineF line, const QColor& color, double width) {
    if (line.length() < 3) {
        return;
    }
    const double margin = std::min(arrowClearance / line.length(), 0.3);
    line = {line.pointAt(margin), line.pointAt(1 - margin)};
    geometry.addLine({line.p1(), line.p2(), color, width});
    for (double turn : {-155, 155}) {
        const QLineF barb = QLineF::fromPolar(arrowBarb, line.angle() + turn).translated(line.p2());
        geometry.addLine({barb.p1(), barb.p2(), color, width});
    }
}

} // namespace

ReferenceArrows::ReferenceArrows(const Scene& scene) {
    for (const NodeRef& node : scene.nodes()) {
        if (node->has(Field::Type)) {
            renew(scene, node->key);
        }
    }
}

void ReferenceArrows::follow(const Scene& scene, const Patch& patch) {
    QSet<Key> types;
    for (const Change& change : patch) {
        if (isOrWas(change, [](const Node& node) { return node.has(Field::Type); })) {
            if (differsIn(change, Field::Type) || differsIn(change, Field::Properties)) {
                renew(scene, change.key());
            }
        } else if (isOrWas(change, [](const Node& node) { return node.kind == Kind::Type; }) &&
                   differsIn(change, Field::Fields)) {
            types.insert(change.key());
        }
    }
    if (types.isEmpty()) {
        return;
    }
    // The copies along a path are not among a type's users.
    for (const NodeRef& node : scene.nodes()) {
        if (node->has(Field::Type) && types.contains(node->get<Key>(Field::Type))) {
            renew(scene, node->key);
        }
    }
}

std::set<ReferenceArrows::Link> ReferenceArrows::linksToDraw(const QList<Key>& selected,
                                                             const QList<Key>& nearby) const {
    if (m_links.size() <= maxReferenceArrows) {
        return m_links;
    }
    std::set<Link> links;
    addLinksAt(links, selected.last(std::min(selected.size(), maxAskedNodes)));
    addLinksAt(links, nearby);
    return links;
}

void ReferenceArrows::addTo(OverlayGeometry& geometry, Workspace& workspace, const QList<Key>& nearby) const {
    const Scene& scene = workspace.previews().drawn();
    const Picker& picker = workspace.picker();
    const ViewState& view = workspace.view();
    const OnScreen onScreen(view.camera());
    const auto placeOf = [&](Key key) {
        // A path's origin may be nowhere near its line.
        const Key end =
            scene.find(key, Kind::Path) && scene.childCount(key) > 0 ? scene.childAt(key, 0) : key;
        return picker.badgePlaceOf(*scene.find(end), worldMatrix(scene, end));
    };
    const auto isSeen = [&](Key key, glm::dvec3 place) {
        return isShown(scene, key) && picker.isInView(key) && !view.isAboveCut(place.y);
    };
    std::vector<QLineF> strong;
    for (const auto& [holder, target] : linksToDraw(workspace.selection().keys(), nearby)) {
        const bool isStrong = picker.isSelected(holder) || picker.isSelected(target);
        if (!scene.contains(target) || !(isStrong || view.settings().showsReferences)) {
            continue;
        }
        const std::array ends{placeOf(holder), placeOf(target)};
        for (const OnScreen::Segment& line : onScreen.segments(ends)) {
            if (isStrong) {
                strong.push_back(line.pixels);
            } else if (isSeen(holder, ends[0]) && isSeen(target, ends[1])) {
                const QColor color(typeOf(scene, *scene.find(holder))->get<Color>(Field::Color).rgb());
                addArrow(geometry, line.pixels, faded(color.lighter(120), 0.7), 1.25);
            }
        }
    }
    for (const QLineF& line : strong) {
        addArrow(geometry, line, faded(plateColor, 0.6), 4.5);
        addArrow(geometry, line, selectionColor, 2.5);
    }
}

void ReferenceArrows::renew(const Scene& scene, Key holder) {
    for (auto link = m_links.lower_bound({holder, noKey}); link != m_links.end() && link->first == holder;) {
        m_reversed.erase({link->second, holder});
        link = m_links.erase(link);
    }
    const Node* node = scene.find(holder);
    for (const HeldReference& reference : node ? referencesFrom(scene, *node) : QList<HeldReference>()) {
        m_links.emplace(holder, reference.target);
        m_reversed.emplace(reference.target, holder);
    }
}

void ReferenceArrows::addLinksAt(std::set<Link>& links, const QList<Key>& keys) const {
    size_t room = maxReferenceArrows;
    for (Key key : keys) {
        for (const std::set<Link>* all : {&m_links, &m_reversed}) {
            for (auto link = all->lower_bound({key, noKey});
                 room > 0 && link != all->end() && link->first == key; ++link) {
                room -= links.insert(all == &m_links ? *link : Link(link->second, key)).second ? 1 : 0;
            }
        }
    }
}

} // namespace diorama::drawing

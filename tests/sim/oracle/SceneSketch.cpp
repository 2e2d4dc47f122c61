#include "tests/sim/oracle/SceneSketch.h"

namespace diorama::test {

QString nameOf(Aspect aspect) {
    static const QStringList names{"presence", "name", "price", "weight", "place", "order"};
    return names.at(qsizetype(aspect));
}

Thing Thing::of(const Node& node) {
    const auto properties = node.get<Properties>(Field::Properties);
    const auto property = [&](Aspect aspect) {
        return properties.isEmpty() ? QString()
                                    : QString::fromUtf8(properties.jsonOf(nameOf(aspect)).value_or(""));
    };
    const auto overridden = node.get<Properties>(Field::Overrides).jsonOf("7:properties:weight");
    return {node.name,
            property(Aspect::Price),
            overridden ? QString::fromUtf8(*overridden) : property(Aspect::Weight),
            node.parent,
            node.transform.position.x,
            node.order};
}

QString Thing::valueOf(Aspect aspect) const {
    switch (aspect) {
    case Aspect::Name:
        return name;
    case Aspect::Price:
        return price;
    case Aspect::Weight:
        return weight;
    case Aspect::Place:
        return QString::number(qint64(x)) + " in " + QString::number(quint64(parent));
    case Aspect::Order:
        return QString::number(qint64(order));
    case Aspect::Presence:
        break;
    }
    return QStringLiteral("there");
}

QString Cell::text() const {
    return QStringLiteral("the %1 of %2").arg(nameOf(aspect)).arg(quint64(key));
}

SceneSketch SceneSketch::of(const Scene& scene) {
    SceneSketch sketch;
    for (const NodeRef& node : scene.nodes()) {
        sketch.things.emplace(node->key, Thing::of(*node));
    }
    return sketch;
}

QString SceneSketch::valueAt(Cell cell) const {
    const auto found = things.find(cell.key);
    return found == things.end() ? QStringLiteral("gone") : found->second.valueOf(cell.aspect);
}

double SceneSketch::worldX(Key key) const {
    double x = 0;
    for (; has(key); key = things.at(key).parent) {
        x += things.at(key).x;
    }
    return x;
}

bool SceneSketch::isWithin(Key key, Key ancestor) const {
    while (key != ancestor && has(key)) {
        key = things.at(key).parent;
    }
    return key == ancestor;
}

SceneSketch SceneSketch::after(const Intent& intent) const {
    SceneSketch next = *this;
    const Thing& meant = intent.thing;
    const bool hasParent = meant.parent == noKey || has(meant.parent);
    if (intent.aim == Intent::Aim::Add && hasParent) {
        next.things.emplace(intent.key, meant);
    }
    if (!has(intent.key)) {
        return next;
    }
    Thing& thing = next.things.at(intent.key);
    if (intent.aim == Intent::Aim::Delete) {
        std::erase_if(next.things, [&](const auto& entry) { return isWithin(entry.first, intent.key); });
    } else if (intent.aim == Intent::Aim::Write) {
        thing.name = intent.aspect == Aspect::Name ? meant.name : thing.name;
        thing.price = intent.aspect == Aspect::Price ? meant.price : thing.price;
        thing.weight = intent.aspect == Aspect::Weight ? meant.weight : thing.weight;
    } else if (intent.aim == Intent::Aim::Move) {
        thing.x = thing.parent == meant.parent ? meant.x : intent.worldX - worldX(thing.parent);
    } else if (intent.aim == Intent::Aim::Reparent && hasParent && !isWithin(meant.parent, intent.key)) {
        thing.parent = meant.parent;
        thing.order = meant.order;
        thing.x = worldX(intent.key) - worldX(meant.parent);
    }
    return next;
}

QString SceneSketch::text() const {
    QStringList all;
    for (const auto& [key, thing] : things) {
        all << QStringLiteral("%1[%2 %3/%4 at %5 #%6]")
                   .arg(quint64(key))
                   .arg(thing.name, thing.price, thing.weight, thing.valueOf(Aspect::Place))
                   .arg(thing.order);
    }
    return all.join(' ');
}

} // namespace diorama::test

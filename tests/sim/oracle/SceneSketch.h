// The oracle's own idea of a scene, and of what people mean to do to it. Things lie on one axis and at whole
// numbers, so every place can be foretold exactly.
#pragma once

#include "core/scene/Scene.h"

#include <array>
#include <map>

namespace diorama::test {

/// What can be changed by itself. A position means something only within a parent, so the two are one Place.
enum class Aspect { Presence, Name, Price, Weight, Place, Order };

inline constexpr std::array allAspects{Aspect::Presence, Aspect::Name,  Aspect::Price,
                                       Aspect::Weight,   Aspect::Place, Aspect::Order};

/// That of Price or Weight is also the name of its property. An instance has its weight as an override.
QString nameOf(Aspect aspect);

struct Thing {
    QString name;
    QString price;
    QString weight;
    Key parent = noKey;
    double x = 0;
    double order = 0;

    static Thing of(const Node& node);
    QString valueOf(Aspect aspect) const;

    bool operator==(const Thing&) const = default;
};

struct Cell {
    Key key = noKey;
    Aspect aspect = Aspect::Presence;

    QString text() const;

    auto operator<=>(const Cell&) const = default;
};

/// An Edit as its author meant it.
struct Intent {
    enum class Aim { Add, Delete, Write, Move, Reparent };

    Aim aim = Aim::Add;
    Key key = noKey;
    /// The thing as its author expects it to become.
    Thing thing;
    /// For Write.
    Aspect aspect = Aspect::Name;
    /// For Move: the place that the author chose.
    double worldX = 0;
};

struct SceneSketch {
    std::map<Key, Thing> things;

    static SceneSketch of(const Scene& scene);

    bool has(Key key) const { return things.contains(key); }
    /// `gone` for a thing that is not there.
    QString valueAt(Cell cell) const;
    double worldX(Key key) const;
    /// True for the thing itself too.
    bool isWithin(Key key, Key ancestor) const;
    /// Unchanged if the intent no longer makes sense.
    SceneSketch after(const Intent& intent) const;
    QString text() const;

    bool operator==(const SceneSketch&) const = default;
};

} // namespace diorama::test

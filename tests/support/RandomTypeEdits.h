// A seeded author of what people do with types, values, references, markers and volumes. Its user links
// core_authoring.
#pragma once

#include "core/scene/types/TypedValues.h"
#include "tests/support/RandomPrefabEdits.h"

namespace diorama::test {

/// Its fields change their kind and their range, so that values often come to lie outside.
class RandomTypeEdits {
public:
    explicit RandomTypeEdits(quint32 seed)
        : m_random(seed), m_keys(Key{(quint64{seed} + 1) << 21 | 5 << 17}) {}

    /// As the Model takes it. A quarter of the time it is made with a prefab opened.
    Edit next(const Scene& stored) {
        Evaluator draft(stored);
        if (below(4) == 0) {
            draft.open(instancesToOpen(draft, anyWith(draft.shown(), Field::Prefab)));
        }
        return storedEdit(draft, ofShown(draft.shown()), m_keys).value_or(Batch());
    }

private:
    Edit ofShown(const Scene& shown) {
        const QList<Key> types = shown.resources(Kind::Type);
        const Key type = types.value(below(std::max<qsizetype>(types.size(), 1)), noKey);
        const QString entry = below(2) == 0 ? "health" : "target";
        switch (type == noKey ? 0 : anyWith(shown, Field::Type) == noKey ? 4 : below(16)) {
        case 0:
            if (types.size() > 1) {
                return Delete{{type}};
            }
            return Add{{share(Node{m_keys.next(), Kind::Type, "Enemy"}.with(
                Field::Fields,
                *Properties::fromMembers({{"health", field("health")}, {"target", field("target")}})))}};
        case 1:
            return Set{
                {type}, Field::Fields, below(5) == 0 ? Properties() : holding(entry, field(entry)), entry};
        case 2:
        case 3:
            return Set{{anyWith(shown, Field::Type, false)}, Field::Type, type};
        case 4:
        case 5:
            return shown.size() > 60 && anyWith(shown, Field::Type) != noKey
                       ? Edit(Delete{{anyWith(shown, Field::Type)}})
                       : Add{{share(newMarker(shown, type))}};
        default:
            return Set{
                {anyWith(shown, Field::Type)}, Field::Properties, holding(entry, value(shown, entry)), entry};
        }
    }

    Node newMarker(const Scene& shown, Key type) {
        const Key parent = below(2) == 0 ? noKey : anyWith(shown, Field::Type, false);
        const Kind kind = below(3) == 0 ? Kind::Volume : Kind::Marker;
        return Node{m_keys.next(), kind, labelOf(kind), parent, orderAtEnd(shown, parent), {{below(3), 0, 0}}}
            .with(Field::Type, type);
    }

    QByteArray field(const QString& id) {
        if (id == u"target") {
            return below(6) == 0   ? R"({"type": "text"})"
                   : below(4) == 0 ? R"({"type": "node", "list": true})"
                                   : R"({"type": "node"})";
        }
        return below(5) == 0 ? QByteArray(R"({"type": "choice", "choices": ["low", "high"]})")
                             : R"({"type": "integer", "max": )" + QByteArray::number(below(9)) + '}';
    }

    QByteArray value(const Scene& shown, const QString& id) {
        if (id == u"health") {
            return below(5) == 0 ? QByteArray(R"("low")") : QByteArray::number(below(9));
        }
        const auto reference = [&] {
            const Key target = anyWith(shown, Field::Type, false);
            return target == noKey ? QByteArray("null") : referenceTo(shown, target).toJson();
        };
        return below(4) == 0 ? listOf({reference(), reference()}) : reference();
    }

    static Properties holding(const QString& entry, const QByteArray& json) {
        return *Properties::fromMembers({{entry, json}});
    }

    /// One that has the field set, or else one that could have. `noKey` if there is none.
    Key anyWith(const Scene& shown, Field field, bool isSet = true) {
        QList<Key> keys;
        for (const NodeRef& node : shown.nodes()) {
            if (!isGenerated(node->key) && (isSet ? node->has(field) : hasField(node->kind, field))) {
                keys.append(node->key);
            }
        }
        return keys.isEmpty() ? noKey : keys[below(keys.size())];
    }

    qsizetype below(qsizetype bound) { return m_random.bounded(int(bound)); }

    QRandomGenerator m_random;
    KeySource m_keys;
};

} // namespace diorama::test

// What someone typed into the outliner's search: words of a name or of a type's name, and conditions such as
// `type:Enemy`, `health<50` and `mood:angry`.
#pragma once

#include "core/scene/types/TypedValues.h"
#include "ui/widgets/Query.h"

namespace diorama {

class NodeQuery {
public:
    NodeQuery() = default;
    explicit NodeQuery(const QString& typed);

    bool isEmpty() const { return m_whole.isEmpty(); }
    bool hasConditions() const { return !m_conditions.isEmpty(); }
    /// A name that holds all that was typed matches too, as one with a colon in it must.
    bool matches(const Scene& shown, const Node& node) const;

private:
    /// Its texts are in their search forms.
    struct Condition {
        QString name;
        QString sign;
        QString text;
        std::optional<double> number;

        bool holdsFor(const Scene& shown, const TypeField& field, const QByteArray& json) const;
        bool holdsFor(const QString& words) const;
        bool holdsFor(double value) const;
    };

    bool meetsConditions(const Scene& shown, const Node& node, const Node* type) const;

    Query m_whole;
    Query m_words;
    QList<Condition> m_conditions;
};

} // namespace diorama

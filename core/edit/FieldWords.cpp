#include "core/edit/FieldWords.h"

#include "core/base/Text.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

struct FieldAspect {
    QString words;
    /// Whether it is worth saying of a field that is described by itself.
    bool isNotable = true;
};

QString rangeInWords(const TypeField& field) {
    const auto text = [](double bound) { return typedValueText({}, {}, jsonOfNumber(bound)); };
    if (field.minimum && field.maximum) {
        return Text::tr("from %1 to %2").arg(text(*field.minimum), text(*field.maximum));
    }
    return field.minimum   ? Text::tr("at least %1").arg(text(*field.minimum))
           : field.maximum ? Text::tr("at most %1").arg(text(*field.maximum))
                           : Text::tr("no limits");
}

QList<FieldAspect> aspectsOf(const TypeField& field) {
    QStringList choices;
    std::ranges::transform(field.choices, std::back_inserter(choices), &TypeChoice::name);
    const bool hasDefault = !field.givenDefault.isEmpty();
    return {
        {Text::tr("called \"%1\"").arg(field.name), false},
        {field.isList ? Text::tr("%1 (list)").arg(labelOf(field.type)) : labelOf(field.type)},
        {choices.isEmpty() ? Text::tr("no choices") : choices.join(" / "), !choices.isEmpty()},
        {rangeInWords(field), field.minimum || field.maximum},
        {hasDefault ? Text::tr("default %1").arg(typedValueText({}, field, field.givenDefault))
                    : Text::tr("no default"),
         hasDefault},
        {field.help.isEmpty() ? Text::tr("no help") : Text::tr("help \"%1\"").arg(field.help),
         !field.help.isEmpty()},
        {Text::tr("order %1").arg(field.order), false},
    };
}

} // namespace

QString fieldInWords(const TypeField& field, const TypeField* otherVersion) {
    const QList<FieldAspect> own = aspectsOf(field);
    const QList<FieldAspect> others = otherVersion ? aspectsOf(*otherVersion) : QList<FieldAspect>();
    QStringList words;
    for (qsizetype index = 0; index < own.size(); ++index) {
        if (otherVersion ? own[index].words != others[index].words : own[index].isNotable) {
            words.append(own[index].words);
        }
    }
    return words.isEmpty() ? fieldInWords(field, nullptr) : words.join(", ");
}

} // namespace diorama

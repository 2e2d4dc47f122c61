#include "core/authoring/land/GroundMaterials.h"

#include "core/base/Text.h"

namespace diorama {

QList<Node> groundMaterials() {
    const auto matte = [](const QString& name, quint32 rgb) {
        return Node{noKey, Kind::Material, name}
            .with(Field::Color, Color::fromRgb(rgb))
            .with(Field::Roughness, 1.0F);
    };
    return {matte(Text::tr("Dirt"), 0x7d6243), matte(Text::tr("Rock"), 0x7c7a76),
            matte(Text::tr("Sand"), 0xcdb98a), matte(Text::tr("Snow"), 0xeef1f5)};
}

} // namespace diorama

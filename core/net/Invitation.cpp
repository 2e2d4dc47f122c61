#include "core/net/Invitation.h"

#include "core/net/RoomAddress.h"
#include "core/net/Seal.h"

#include <QRandomGenerator>

namespace diorama {
namespace {

// 256 words that a child can spell after hearing them. Six of them make 48 bits.
constexpr char secretWords[] =
    "acorn album amber anchor apple apron arrow artist autumn badge bagel baker balloon bamboo banana "
    "banjo barn basket beach bench bike bird blanket boat book boot bottle box bread brick bridge broom "
    "brush bubble bucket butter button cabin cactus cake camel camera candle canoe canyon captain card "
    "carpet carrot castle cat cave chair chalk cheese cherry chess circle city clock cloud clover clown "
    "coat coconut coffee coin comet cookie copper corn cotton crab crayon crown cup daisy dance desk "
    "doctor dog dolphin donkey door dragon dream drum duck eagle earth echo egg engine falcon farm "
    "feather fence field fish flag flute fog forest fork fox frog garden garlic gate giant ginger glass "
    "globe glove goat gold goose grape grass guitar hammer hat hill honey hotel house igloo island jacket "
    "jam jelly jungle kettle king kite kitten koala ladder lake lamp leaf lemon letter lily lion lizard "
    "magic magnet mango map maple marble melon milk mint mirror monkey moon mouse muffin music napkin "
    "nest noodle north ocean olive onion orange otter owl panda paper park parrot pasta peach pebble "
    "pencil penguin pepper piano picnic pillow pilot pirate pizza planet plum pocket pond pony potato "
    "pumpkin puppy puzzle queen rabbit radio ribbon rice river robin robot rocket rope ruby salad salt "
    "sand scarf shark sheep shell ship silver sky smile snail snow soap sock sofa soup spider spoon star "
    "stone storm sugar summer swan table taxi tent tiger toast tomato tower train tree truck tulip turtle "
    "valley velvet violin walnut water wheel window winter wizard wolf yellow zebra ";
constexpr int wordsInSecret = 6;

} // namespace

QString randomSecret() {
    const QStringList words = QString(secretWords).split(u' ', Qt::SkipEmptyParts);
    QStringList chosen;
    while (chosen.size() < wordsInSecret) {
        chosen.append(words[QRandomGenerator::system()->bounded(words.size())]);
    }
    return chosen.join(u'-');
}

QByteArray roomTag(const RoomAddress& room) {
    if (room.secret().isEmpty()) {
        return {};
    }
    return Seal::stretch(room.secret(), room.name()).map(&Seal::tag).value_or(QByteArray());
}

} // namespace diorama

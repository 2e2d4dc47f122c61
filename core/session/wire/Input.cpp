#include "core/session/wire/Input.h"

#include "core/base/Compression.h"
#include "core/base/Text.h"
#include "core/edit/json/EditJson.h"
#include "core/lockstep/Messages.h"
#include "core/session/wire/SignedInput.h"

namespace diorama {
namespace {

constexpr char packedMark = 'z';
constexpr QByteArrayView oversizedMark = "!";

Result<QByteArray> unpacked(const QByteArray& input) {
    if (input == oversizedMark) {
        return failure(Text::tr("it is too large to send"));
    }
    return isPacked(input) ? decompress(input.sliced(1)) : input;
}

} // namespace

QByteArray toInput(const Submission& submission) {
    QByteArray json = toJson(submission);
    if (json.size() <= maxParcelBytes) {
        return json;
    }
    const QByteArray packed = packedMark + compress(json);
    return json.size() <= maxUnpackedBytes &&
                   packed.size() + signedInputOverhead + signedPartOverhead <= maxInputBytes
               ? packed
               : oversizedMark.toByteArray();
}

Result<Submission> fromInput(const QByteArray& input, PeerId sender) {
    Result<Submission> submission = unpacked(input).and_then(submissionFromJson);
    if (submission && !isNumberedBy(submission->id, sender)) {
        return failure(QStringLiteral("it is numbered in another's name"));
    }
    return submission;
}

bool isPacked(const QByteArray& input) {
    return input.startsWith(packedMark);
}

} // namespace diorama

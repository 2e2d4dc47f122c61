// The parts of Edits that travel in the binary layout, compressed.
#pragma once

#include "core/edit/merge/Offer.h"

namespace diorama {

Result<QByteArray> offerToBytes(const Offer& offer);
Result<Offer> offerFromBytes(QByteArrayView bytes);

QByteArray answersToBytes(const TransformTable::Answers& answers);
Result<TransformTable::Answers> answersFromBytes(QByteArrayView bytes);

QByteArray conflictsToBytes(const QList<Conflict>& conflicts);
Result<QList<Conflict>> conflictsFromBytes(QByteArrayView bytes);

} // namespace diorama

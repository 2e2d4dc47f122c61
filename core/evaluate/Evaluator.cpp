#include "core/evaluate/Evaluator.h"

namespace diorama {

void Evaluator::follow(const Scene& stored) {
    if (stored.digest() != this->stored().digest()) {
        run(stored, opened());
    }
}

void Evaluator::readHeightsFrom(HeightPictureSource source) {
    m_landscaper.readHeightsFrom(std::move(source));
    run(Scene(stored()), opened());
}

void Evaluator::open(const QList<Key>& instances) {
    if (instances != opened()) {
        run(Scene(stored()), instances);
    }
}

void Evaluator::run(const Scene& stored, const QList<Key>& opened) {
    m_expander.follow(stored, QList(opened));
    m_landscaper.follow(m_expander);
    m_cutter.follow(m_landscaper.shown());
}

} // namespace diorama

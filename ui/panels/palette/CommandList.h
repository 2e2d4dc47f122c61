// The command palette's list. The keyboard stays in the search field, which passes keys on to it.
#pragma once

#include "ui/panels/palette/CommandModel.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class CommandList : public RowList {
    Q_OBJECT

public:
    explicit CommandList(const Actions& actions);

    void setPassing(std::shared_ptr<const Actions> passing) { m_model.setPassing(std::move(passing)); }
    void search(const QString& text);
    void steer(QKeyEvent& key) { keyPressEvent(&key); }

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;

private:
    void run(int row);

    CommandModel m_model;
};

} // namespace diorama

#pragma once

#include "channel.h"
#include "views/navigator.h"
#include "widgets/controls.h"
#include "widgets/question.h"

namespace carillon {

class TextBlock;
class TickList;

/// Makes or changes a channel.
class ChannelQuestion : public Question
{
    Q_OBJECT

public:
    ChannelQuestion(QWidget *parent, const ViewContext &context, const std::optional<Channel> &channel);

    static QString wordFor(ChannelKind kind);
    /// In that language.
    static QString wordFor(ChannelLanguage language);

private:
    void addFields();
    void fill(const ChannelSpec &spec);
    void showWhatApplies();
    ChannelKind kind() const;
    bool takesSecret() const;
    Result<ChannelSpec> read() const;
    void save();

    ViewContext m_context;
    std::optional<Channel> m_channel;
    QLineEdit *m_name = lineEdit();
    QComboBox *m_kind;
    QLineEdit *m_url = lineEdit();
    QLineEdit *m_user = lineEdit();
    QLineEdit *m_secret = passwordEdit();
    QLineEdit *m_from = lineEdit();
    QLineEdit *m_to = lineEdit();
    QCheckBox *m_hasAllGroups;
    TickList *m_groups;
    QComboBox *m_language;
    QLineEdit *m_pause = lineEdit();
    TextBlock *m_authorities;
};

} // namespace carillon

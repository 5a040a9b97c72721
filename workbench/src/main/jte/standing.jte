@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import queens.workbench.grade.Grade
@import queens.workbench.grade.Standing
@param Grade grade
@param Locale locale
@if(!Messages.isNone(Standing.of(grade)) && grade.score().isPresent())
  <p class="notice"><strong>${Message.of("page.mark", grade.score().get().toPlainString()).in(locale)}</strong> ${Standing.of(grade).in(locale)}</p>
@endif

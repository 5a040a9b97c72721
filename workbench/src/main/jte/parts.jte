@import java.math.BigDecimal
@import java.util.List
@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import queens.workbench.grade.Grade
@param Grade grade
@param boolean scored
@param List<Message> remarks
@param Locale locale
@if(!grade.parts().isEmpty())
  <div class="scroll">
    <table class="subtasks parts">
      <thead><tr><th>${Message.of("page.problem").in(locale)}</th>
        <th>${Message.of("page.verdict").in(locale)}</th>
        <th class="number">${Message.of("page.points").in(locale)}</th></tr></thead>
      <tbody>
        @for(var part : grade.parts())
          <tr>
            <td>${Messages.line(part.title(), 40).in(locale)}</td>
            <td><span class="badge ${part.grade().verdict()}">${part.grade().verdict()}</span></td>
            <td class="number">${part.provisionalPoints().filter(any -> scored).map(BigDecimal::toPlainString).orElse("–")} / ${part.worth().toPlainString()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(grade.score().isPresent())
    <p class="score">${Message.of("page.total", grade.score().get().toPlainString()).in(locale)}</p>
  @endif
  @for(Message remark : remarks)
    <p class="muted">${Message.of("page.note", Messages.escaped(remark)).in(locale)}</p>
  @endfor
@endif

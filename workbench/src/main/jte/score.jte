@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.workbench.score.Score
@param Score score
@param Locale locale
<p class="score">${score.summary().in(locale)}</p>
@if(!score.subtasks().isEmpty())
  <div class="scroll">
    <table class="subtasks">
      <thead><tr><th>${Message.of("page.subtask").in(locale)}</th>
        <th class="number">${Message.of("page.points").in(locale)}</th>
        <th class="number">${Message.of("page.tests-passed").in(locale)}</th>
        <th></th></tr></thead>
      <tbody>
      @for(var subtask : score.subtasks())
        <tr>
          <td>${Excerpt.line(subtask.name(), 60)}</td>
          <td class="number"><span class="badge ${subtask.isFull() ? "AC" : subtask.points().signum() > 0 ? "partial" : "WA"}">${subtask.fraction()}</span></td>
          <td class="number">${subtask.passed()}/${subtask.tests()}</td>
          <td class="muted">${subtask.why().in(locale)}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
@endif

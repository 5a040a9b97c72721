@import java.util.List
@import java.util.Locale
@import queens.support.Message
@param List<ClassView.MeanRow> rows
@param Message heading
@param Locale locale
<div class="scroll">
  <table class="subtasks">
    <thead><tr><th>${heading.in(locale)}</th>
      <th class="number">${Message.of("page.worth").in(locale)}</th>
      <th class="number">${Message.of("page.mean").in(locale)}</th>
      <th class="number">${Message.of("page.full-points").in(locale)}</th>
      <th></th></tr></thead>
    <tbody>
    @for(var row : rows)
      <tr>
        <td>${row.name()}</td>
        <td class="number">${row.total().toPlainString()}</td>
        <td class="number">${row.mean().toPlainString()}</td>
        <td class="number">${row.full()}/${row.scored()}</td>
        <td><div class="track share"><i style="width:${100 * row.full() / Math.max(1, row.scored())}%"></i></div></td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

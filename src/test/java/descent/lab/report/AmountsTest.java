package descent.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "117590.4 | '' | 117,590",
        "117590.4 | $ | $117,590",
        "-12.5 | EUR | -EUR 12.500",
        "12.5 | % | 12.500%",
        "0.01066249 | '' | 0.010662",
        "-0.0 | '' | 0",
        "3.4e38 | '' | 3.4e38",
        "2.5e-9 | '' | 2.5e-9"
      })
  void a_number_reads_as_people_write_it(double value, String unit, String text) {
    assertThat(Amounts.in(unit, value)).isEqualTo(text);
  }

  @Test
  void a_trace_below_zero_has_no_sign() {
    assertThat(Amounts.share(-1e-7)).isEqualTo("0.0000");
  }
}

- id: highest-corner
  edit: {"-radius *": "radius *"}
  says: Your corner is where the plane is highest.
- id: signs-ignored
  edit: {"Math.abs(g[j]) > Math.abs(g[steepest])": "g[j] > g[steepest]"}
  says: You pass over a large negative entry of g. An entry of s may have either sign.
- id: corner-of-a-box
  edit: {"s[steepest] = -radius * Math.signum(g[steepest]);": "for (int j = 0; j < g.length; j++) { s[j] = -radius * Math.signum(g[j]); }"}
  says: You spend the whole radius on every entry. That is the corner of a box, and is outside this ball.
- id: gap-from-the-centre
  edit: {"dot(g, theta) - dot(": "-dot("}
  says: Your gap is how far the plane falls from 0, and not from θ.
- id: corner-as-direction
  edit: {"(s[j] - theta[j])": "s[j]"}
  says: You add a share of the corner itself, and not of the way from θ to it. That can leave the ball.

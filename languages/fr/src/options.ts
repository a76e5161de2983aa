export interface FrenchOptions {
  /**
   * How a direct question is asked: *Est-ce qu'il parle ?* (the default) or *Parle-t-il ?* Either way, French inverts
   * where the other would be clumsy (*Où est la gare ?*), and has *est-ce que* where it can't invert (*Est-ce que je pars ?*).
   */
  readonly questions?: 'est-ce que' | 'inversion';
}
